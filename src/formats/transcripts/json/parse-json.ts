import { FormatError, quote } from '../../reading';

const TOKEN =
  /\s*(?:("[^"\\\n]*(?:\\.[^"\\\n]*)*")|([[\]{}:,])|(-?\d[\d.eE+-]*|true|false|null|NaN|-?Infinity)|(\S[^\n]*))/y;

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*)?(?:\[\s*)?\{\s*(?:["'}]|\/\/|\w+:|$)|^\s*\[\s*\]\s*$/.test(text.slice(0, 2000));
}

/** Engines word their errors differently and do not always give a place, so this finds the fault itself. */
function faultIn(text: string): FormatError {
  const lineAt = (offset: number): number => text.slice(0, offset).trimEnd().split('\n').length;
  const open: string[] = [];
  let wanted: 'value' | 'key' | 'colon' | 'comma' = 'value';
  let previous = '';
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(text)); previous = match[2] ?? '') {
    const [token, string, mark, , junk] = match;
    const closes = (mark === ']' || mark === '}') && open.at(-1) === (mark === ']' ? '[' : '{');
    if (closes && (wanted === 'comma' || previous === open.at(-1))) wanted = open.pop() ? 'comma' : wanted;
    else if (wanted === 'comma' && mark === ',' && open.length > 0)
      wanted = open.at(-1) === '{' ? 'key' : 'value';
    else if (wanted === 'key' && string) wanted = 'colon';
    else if (wanted === 'colon' && mark === ':') wanted = 'value';
    else if (wanted === 'value' && (mark === '[' || mark === '{'))
      wanted = open.push(mark) && mark === '{' ? 'key' : 'value';
    else if (wanted === 'value' && !mark && !junk) wanted = 'comma';
    else if (junk?.startsWith('"') && text.slice(TOKEN.lastIndex).trim() === '') break;
    else {
      const cause =
        closes && previous === ','
          ? `a comma comes before ${quote(token)}`
          : `${quote(token)} does not belong here`;
      return new FormatError(`This is not valid JSON: ${cause}.`, lineAt(TOKEN.lastIndex));
    }
  }
  if (open.length > 0)
    return new FormatError('The JSON ends too early: the file was cut short.', lineAt(text.length));
  return new FormatError('This is not valid JSON: a string or a number in it is malformed.');
}

/** JSON; also with the `NaN` that Python writes, and with one object on each line. */
export function parseJson(text: string): unknown {
  const withoutNaN = (): string =>
    text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\bNaN\b|-?\bInfinity\b/g, (token) =>
      token.startsWith('"') ? token : 'null',
    );
  const asLines = (): string => `[${text.trim().replace(/\}[ \t]*\n\s*\{/g, '},{')}]`;
  for (const spelling of [() => text.trim(), withoutNaN, asLines]) {
    try {
      return JSON.parse(spelling());
    } catch {
      continue;
    }
  }
  throw faultIn(text);
}
