import type { Page } from '@playwright/test';

/** Runs first in a worker. A canvas's pixels count as a read-back too, since the canvas may be on the GPU. */
const COUNTER = `for (const [kind, owner, name] of [
  ['buffers', globalThis.GPUBuffer, 'mapAsync'],
  ['canvases', OffscreenCanvasRenderingContext2D, 'getImageData'],
]) {
  const [original, channel] = [owner.prototype[name], new BroadcastChannel('read-backs')];
  owner.prototype[name] = function (...given) {
    channel.postMessage(kind);
    return original.apply(this, given);
  };
}
`;

/** Call it before the page loads. Returns the way to ask how often the video's workers have read from the GPU. */
export async function countReadBacks(page: Page) {
  const counts = { buffers: 0, canvases: 0 };
  await page.exposeFunction('countReadBack', (kind: keyof typeof counts) => counts[kind]++);
  await page.addInitScript(
    `new BroadcastChannel('read-backs').onmessage = ({ data }) => countReadBack(data)`,
  );
  await page.context().route(/(encoder|decoder)\.worker[^/]*$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: COUNTER + (await response.text()) });
  });
  return () => ({ ...counts });
}
