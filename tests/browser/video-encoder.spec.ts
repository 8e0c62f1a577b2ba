import { expect } from '@playwright/test';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { parseManifest } from '../../src/runtime/manifest';
import { VideoEncoder, knownPictures } from '../../src/video/encoder';
import { videoManifestSchema } from '../../src/video/video-manifest';
import { countReadBacks } from '../support/read-backs';
import { nodesLeftToCpu } from './helpers';
import { SHORT_LIVED_WASM } from '../support/short-lived-wasm';
import { clip, test } from '../support/video-harness/serve';

const ENCODERS = {
  'the shipped encoder': ['models/video', 'fast'],
  'whole frames': ['models/video', 'whole'],
  'MViT with its depthwise Conv3d rewritten': [clip('tiny-mvit'), 'fast'],
} as const;

const clipAndEncoder = (folder: string) =>
  [clip('plain.mp4'), ...['manifest.json', 'encoder.onnx', 'tap.pb'].map((name) => join(folder, name))]
    .filter(existsSync)
    .map((path) => ({
      name: basename(path),
      mimeType: '',
      buffer: readFileSync(path),
    }));

/** A software adapter is a hundred times slower than wasm, so crops and the known input shrink to this. */
const SMALL = 32;

/** Opening the encoder here, in wasm, holds it to its own known answer before it gives the smaller one. */
async function smallManifest(text: string, graph: Buffer) {
  const manifest = parseManifest(text, videoManifestSchema);
  const knownAnswer = { ...manifest.knownAnswer, size: SMALL };
  if (manifest.knownAnswer.size > SMALL) {
    setFlagsFromString(SHORT_LIVED_WASM);
    const encoder = await VideoEncoder.open(
      { ...manifest, profiles: { ...manifest.profiles, whole: undefined } },
      graph,
      { choice: 'wasm' },
    );
    knownAnswer.output = [...(await encoder.encode(knownPictures(knownAnswer)))].slice(
      0,
      manifest.output.size,
    );
  }
  const profiles = Object.entries(manifest.profiles).map(([name, one]) => [name, { ...one, size: SMALL }]);
  return Buffer.from(JSON.stringify({ ...manifest, profiles: Object.fromEntries(profiles), knownAnswer }));
}

for (const [name, [folder, profile]] of Object.entries(ENCODERS)) {
  // Loading checks the manifest's known answer, which for MViT is PyTorch's.
  test(`WebGPU and wasm agree on ${name}, and no node is left to the CPU`, async ({
    browser,
    harnessUrl,
  }) => {
    const logged: string[] = [];
    const files = clipAndEncoder(folder);
    files[1]!.buffer = await smallManifest(files[1]!.buffer.toString(), files[2]!.buffer);

    async function encodeOn(backend: 'wasm' | 'webgpu') {
      // A new page has its own storage, and so no cached features.
      const page = await browser.newPage();
      page.on('console', (message) => logged.push(message.text()));
      await page.goto(harnessUrl);
      await page.locator('input').setInputFiles(files);
      const { ran, values } = await page.evaluate(
        ([on, as]) => videoHarness.features([{ start: 5, end: as === 'whole' ? 6.5 : 5.5 }], on, as),
        [backend, profile] as const,
      );
      await page.close();
      expect(ran).toEqual({ backend, fallbackReason: null });
      return values;
    }
    const [inWasm, onWebGpu] = [await encodeOn('wasm'), await encodeOn('webgpu')];
    expect(Math.max(...inWasm)).toBeGreaterThan(0.5);
    expect(Math.max(...inWasm.map((value, place) => Math.abs(value - onWebGpu[place]!)))).toBeLessThan(0.001);
    expect(nodesLeftToCpu(logged)).toEqual([]);
  });
}

test('on WebGPU, 24 frames come back in one read-back, and no canvas is read', async ({
  page,
  harnessUrl,
}) => {
  const counts = await countReadBacks(page);
  await page.goto(harnessUrl);
  await page.locator('input').setInputFiles(clipAndEncoder('tests/fixtures/tiny-models/video'));
  const { ran, motion } = await page.evaluate(() =>
    videoHarness.features([{ start: 0, end: 12 }], 'webgpu', 'whole'),
  );
  expect([ran, motion!.centre > 0]).toEqual([{ backend: 'webgpu', fallbackReason: null }, true]);
  // The other two are the known answers.
  await expect.poll(counts).toEqual({ buffers: 3, canvases: 0 });
});

test('a node that is left to the CPU does show in the log', async ({ page, harnessUrl }) => {
  const [video, manifest, encoder, tap] = clipAndEncoder('tests/fixtures/tiny-models/video');
  // WebGPU has no Selu.
  encoder!.buffer = Buffer.from(
    encoder!.buffer.toString('latin1').replace('"\x04Relu', '"\x04Selu'),
    'latin1',
  );
  const entries = JSON.parse(manifest!.buffer.toString());
  entries.files.encoder.sha256 = createHash('sha256').update(encoder!.buffer).digest('hex');
  manifest!.buffer = Buffer.from(JSON.stringify(entries));

  const logged: string[] = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.goto(harnessUrl);
  await page.locator('input').setInputFiles([video!, manifest!, encoder!, tap!]);
  await expect(
    page.evaluate(() => videoHarness.features([{ start: 5, end: 5.5 }], 'webgpu')),
  ).rejects.toThrow('known input');
  expect(nodesLeftToCpu(logged)).not.toEqual([]);
});
