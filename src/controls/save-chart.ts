import { create } from 'd3';
import { drawSheet, type Captions } from '../charts/sheet';
import { svgAsPng, svgFile } from './svg-file';

/** Written only where an element differs from its parent. */
const INHERITED = `color fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap
  stroke-linejoin paint-order font-family font-size font-style font-weight text-anchor
  dominant-baseline visibility`.split(/\s+/);
/** Written only where they differ from these. */
const INITIAL = {
  opacity: '1',
  display: 'inline',
  'stop-color': 'rgb(0, 0, 0)',
  'text-decoration-line': 'none',
};
/** Some drawing programs would paint this black. */
const TRANSPARENT = 'rgba(0, 0, 0, 0)';

function resolveStyles(shown: Element, copy: Element, parentValues: readonly string[] = []): void {
  const style = getComputedStyle(shown);
  const values = INHERITED.map((property) => style.getPropertyValue(property));
  for (const name of ['style', 'class', 'tabindex', ...INHERITED, ...Object.keys(INITIAL)])
    copy.removeAttribute(name);
  INHERITED.forEach((property, index) => {
    const value = values[index];
    if (value && value !== parentValues[index])
      copy.setAttribute(property, value === TRANSPARENT ? 'none' : value);
  });
  for (const [property, initial] of Object.entries(INITIAL)) {
    const value = style.getPropertyValue(property);
    if (value && value !== initial && value !== 'block') copy.setAttribute(property, value);
  }
  let childCopy = copy.firstElementChild;
  for (const child of shown.children) {
    if (childCopy) resolveStyles(child, childCopy, values);
    childCopy = childCopy?.nextElementSibling ?? null;
  }
}

/** A copy that needs no style sheet: the theme's colours are written into it. */
function standalone(shown: Element): Element {
  const copy = shown.cloneNode(true) as Element;
  resolveStyles(shown, copy);
  return copy;
}

function onSheet(chart: SVGSVGElement, captions: Captions): Element {
  const box = chart.getBoundingClientRect();
  const [width, height] = [Math.round(box.width), Math.round(box.height)];
  const sheet = create('svg').node() as SVGSVGElement;
  const place = drawSheet(sheet, { ...captions, width, height });
  // Only on the page has it the theme's colours and font.
  chart.after(sheet);
  const [file, copy] = [standalone(sheet), standalone(chart)];
  sheet.remove();
  for (const [name, value] of Object.entries({ ...place, width, height }))
    copy.setAttribute(name, String(value));
  file.append(copy);
  return file;
}

/** The chart under its title and over its legend. */
export async function chartFile(
  chart: SVGSVGElement,
  captions: Captions,
  extension: 'svg' | 'png',
): Promise<Blob> {
  const sheet = onSheet(chart, captions);
  return extension === 'svg' ? svgFile(sheet) : await svgAsPng(sheet);
}
