import { create } from 'd3';
import { svgAsPng } from '../../controls/svg-file';

/** In CSS pixels. */
const IMAGE = { width: 720, fontSize: 16 };
const PAGE_HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>body { max-width: 46em; margin: 0 auto; background: light-dark(#e9e4d8, #090a10) }</style>`;
/** Svelte marks its places with these. Text cannot hold one, because its `<` is escaped. */
const EMPTY_COMMENT = '<!---->';

/** The shown recap as a page that needs nothing else, and follows its reader's light or dark. */
export function recapAsPage(sheet: Element, title: string): Blob {
  const page = document.implementation.createHTMLDocument();
  page.documentElement.lang = 'en';
  page.head.innerHTML = PAGE_HEAD;
  page.title = title;
  page.body.appendChild(page.createElement('main')).append(sheet.cloneNode(true));
  const markup = page.documentElement.outerHTML.replaceAll(EMPTY_COMMENT, '');
  return new Blob(['<!doctype html>\n', markup], { type: 'text/html' });
}

/** Under a shadow root, so that the page's style is as absent as it is from an image. */
function heightOf(content: Element): number {
  const host = document.createElement('div');
  host.style.cssText = 'position: fixed; contain: strict';
  document.body.append(host);
  host.attachShadow({ mode: 'closed' }).append(content);
  const { height } = content.getBoundingClientRect();
  host.remove();
  return Math.floor(height);
}

/** The shown recap at one width, whatever the screen's. */
export function recapAsImage(sheet: Element, scheme: 'light' | 'dark'): Promise<Blob> {
  const { width, fontSize } = IMAGE;
  const content = document.createElement('div');
  content.style.cssText = `width: ${width}px; font-size: ${fontSize}px; color-scheme: ${scheme}`;
  content.append(sheet.cloneNode(true));
  const svg = create('svg').attr('width', width).attr('height', heightOf(content));
  svg
    .append('foreignObject')
    .attr('width', '100%')
    .attr('height', '100%')
    .append(() => content);
  return svgAsPng(svg.node() as SVGSVGElement);
}
