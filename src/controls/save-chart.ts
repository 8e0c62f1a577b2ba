import { LensError } from '../game/errors';

const SVG = 'http://www.w3.org/2000/svg';
const PNG_SCALE = 2;
/** Browsers refuse larger canvases. */
const LONGEST_PNG_SIDE = 8192;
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
/** A transcript can hold characters that XML cannot. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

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

/** The chart as a file that needs no style sheet: the theme's colours are written into it. */
export function chartAsSvg(chart: SVGSVGElement, background: string): Blob {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  resolveStyles(chart, copy);
  const { width, height } = chart.getBoundingClientRect();
  copy.setAttribute('width', String(Math.round(width)));
  copy.setAttribute('height', String(Math.round(height)));
  const { x, y } = chart.viewBox.baseVal ?? { x: 0, y: 0 };
  const backdrop = document.createElementNS(SVG, 'rect');
  for (const [name, value] of Object.entries({ x, y, width: '100%', height: '100%', fill: background })) {
    backdrop.setAttribute(name, String(value));
  }
  copy.prepend(backdrop);
  const markup = new XMLSerializer().serializeToString(copy).replace(NOT_XML, '\ufffd');
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', markup], { type: 'image/svg+xml' });
}

export async function chartAsPng(chart: SVGSVGElement, background: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(chartAsSvg(chart, background));
  try {
    await image.decode();
    const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
    const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
    const context = canvas.getContext('2d');
    if (!context) throw new LensError('This browser cannot draw on a canvas. Save it as SVG instead.');
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
