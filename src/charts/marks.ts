import { format, type BaseType, type Selection } from 'd3';
import type { Box } from './ring-layout';

/** Of the font's size. Charts estimate their text, so that they come out the same without a browser. */
const CHARACTER_WIDTH = { usual: 0.6, wide: 1.05 };
/** How much wider bold text may be. */
export const BOLD = 1.1;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export const percent = format('.0%');
export const tenths = (value: number): string => value.toFixed(1);
export const signed = format('+.3f');

export function textWidth(text: string, fontSize: number): number {
  return (
    fontSize * [...text].reduce((width, one) => width + CHARACTER_WIDTH[WIDE.test(one) ? 'wide' : 'usual'], 0)
  );
}

export function clipped(text: string, room: number, fontSize: number): string {
  if (textWidth(text, fontSize) <= room) return text;
  const kept = [...text].slice(0, Math.ceil(room / (fontSize * CHARACTER_WIDTH.usual)));
  while (kept.length > 1 && textWidth(`${kept.join('')}…`, fontSize) > room) kept.pop();
  return `${kept.join('')}…`;
}

export function wrapped(text: string, room: number, fontSize: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, fontSize) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export function addBox<Parent extends BaseType>(
  parent: Selection<Parent, unknown, null, undefined>,
  { x, y, width, height }: Box,
  radius: number,
): Selection<SVGRectElement, unknown, null, undefined> {
  const box = parent.append('rect');
  for (const [name, value] of Object.entries({
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    rx: radius,
  }))
    box.attr(name, tenths(value));
  return box;
}

/** Sizes and names a chart. One with marks that take the focus is a group, since an image has no parts. */
export function nameChart(
  root: Selection<SVGSVGElement, unknown, null, undefined>,
  { name, role, width, height }: { name: string; role: 'img' | 'group'; width: number; height: number },
): void {
  root.attr('role', role).attr('aria-label', name).attr('width', width).attr('height', height);
  root.attr('viewBox', `0 0 ${width} ${height}`);
}

/** Has marks answer a click, Enter and Space, as buttons do. */
export function onPress<Datum>(
  marks: Selection<SVGGElement, Datum, BaseType, unknown>,
  press: (datum: Datum) => void,
): void {
  marks
    .on('click', (_, datum) => press(datum))
    .on('keydown', (event: KeyboardEvent, datum) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      press(datum);
    });
}

/** Makes the marks one tab stop, within which the arrow keys, Home and End move. */
export function moveFocusByArrows<Datum>(
  marks: Selection<SVGGElement, Datum, BaseType, unknown>,
  isStart: (datum: Datum) => boolean = () => false,
): void {
  const nodes = marks.nodes();
  const stopAt = (stop?: Element): void =>
    nodes.forEach((node) => node.setAttribute('tabindex', node === stop ? '0' : '-1'));
  stopAt(
    nodes.find((node) => node === node.ownerDocument.activeElement) ??
      nodes[marks.data().findIndex(isStart)] ??
      nodes[0],
  );
  marks.on('keydown.move', function (event: KeyboardEvent) {
    const step = STEPS[event.key];
    const place = step ? (nodes.indexOf(this) + step) % nodes.length : { Home: 0, End: -1 }[event.key];
    if (place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    stopAt(nodes.at(place));
    nodes.at(place)?.focus();
  });
}
