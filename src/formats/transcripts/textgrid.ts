import { FormatError, quote, type Content, type Report } from '../reading';
import { toMillisecond } from '../time';
import { gameOf, spokenDrafts } from './draft';
import { draftsOfTiers, type Tier } from './tiers';
import { lineFinder } from './xml';

/** Praat itself reads only the texts and the free-standing numbers, which makes the long and the short layout one. */
const VALUE = /"([^"]*(?:""[^"]*)*)"|![^\n]*|(?<!\S|\[ )(-?\d[\d.]*(?:e[+-]?\d+)?)(?!\S)/g;
/** What aligners write in an interval where nothing is said. */
const SILENCE = /^(?:|sil|sp|spn|<(?:p:?|eps|sil)>|[#_]|silent)$/;

export function readTextGrid(title: string, source: string, report: Report): Content {
  const [lineAt, matches] = [lineFinder(source), source.matchAll(VALUE)];
  let line = 1;
  const next = (wanted: 'text' | 'number'): string => {
    for (let match; (match = matches.next().value);) {
      const [written, text, number] = match;
      if (written.startsWith('!')) continue;
      line = lineAt(match.index);
      const value = wanted === 'text' ? text?.replaceAll('""', '"') : number;
      if (value !== undefined) return value;
      throw new FormatError(
        `The TextGrid is damaged: ${quote(written)} stands where a ${wanted} belongs.`,
        line,
      );
    }
    throw new FormatError('The TextGrid ends too early: the file was cut short.', lineAt(source.length));
  };
  const time = (): number => toMillisecond(Number(next('number')) || 0);
  /** Reads as many items as the next number says, after the time range that comes before it. */
  const list = <Item>(read: () => Item): Item[] => {
    const [, , count] = [time(), time(), time()];
    const items = [];
    while (items.length < count) items.push(read());
    return items;
  };

  const [type, kind] = [next('text'), next('text')];
  if (kind !== 'TextGrid')
    throw new FormatError(`This Praat file (${type}) holds a ${quote(kind)}, not a TextGrid.`);
  const tiers = list((): Tier => {
    const [hasIntervals, name] = [next('text') === 'IntervalTier', next('text')];
    const all = list(() => ({ start: time(), end: hasIntervals ? time() : null, text: next('text'), line }));
    const annotations = all.filter(({ text }) => !SILENCE.test(text.trim()));
    return { name, participant: null, annotations, ...(!hasIntervals && { isSpeech: false }) };
  });
  return {
    format: 'Praat TextGrid',
    games: [gameOf(title, spokenDrafts(draftsOfTiers(tiers, report), report))],
  };
}
