import { LensError } from '../game/errors';

const PNG_SCALE = 2;
/** Browsers refuse larger canvases. */
const LONGEST_PNG_SIDE = 8192;
/** A transcript can hold characters that XML cannot. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const markupOf = (svg: Element): string =>
  new XMLSerializer().serializeToString(svg).replace(NOT_XML, '\ufffd');

export function svgFile(svg: Element): Blob {
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', markupOf(svg)], { type: 'image/svg+xml' });
}

export async function svgAsPng(svg: Element): Promise<Blob> {
  const image = new Image();
  // From a `blob:` address, an SVG with HTML in it would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(markupOf(svg))}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new LensError('This browser cannot draw on a canvas. Choose the other format.');
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
