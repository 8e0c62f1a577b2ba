import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { SoundRequest } from '../../src/media/frame-source';
import { clip, test } from '../support/video-harness/serve';

test.describe.configure({ timeout: 60_000 });

const RATE = 16_000;

let page: Page;
test.beforeAll(async ({ browser, harnessUrl }) => {
  page = await browser.newPage();
  await page.goto(harnessUrl);
});
test.afterAll(() => page.close());

const choose = (name: string, buffer = readFileSync(clip(name))) =>
  page.locator('input').setInputFiles({ name, buffer, mimeType: '' });

type Need = 'picture' | 'sound';

function decode(slices: string[]) {
  const parts = slices.map((slice) => new Float32Array(new Uint8Array(Buffer.from(slice, 'base64')).buffer));
  return { lengths: parts.map(({ length }) => length), samples: parts.flatMap((part) => [...part]) };
}

/** The stretch asked for, and `within`, a short one that is read at the same time. */
async function listen(stretch: Omit<SoundRequest, 'rate'> = {}, needs: Need = 'sound') {
  const requests = [stretch, { start: 1, end: 1.05 }].map((one) => ({ rate: RATE, ...one }));
  const { info, heard } = await page.evaluate((asked) => videoHarness.listen(...asked), [
    requests,
    needs,
  ] as const);
  return { info, ...decode(heard[0]!), within: decode(heard[1]!) };
}

const tone = (time: number) => 0.5 * Math.sin(2 * Math.PI * (200 * time + 50 * time ** 2));

/** Expects the clips' rising tone from `start` on, to within `slack` seconds. */
function expectTone(samples: number[], start: number, slack = 0.0001) {
  const errorAt = (lag: number) =>
    Math.sqrt(
      samples.reduce((sum, value, index) => sum + (value - tone(start + lag + index / RATE)) ** 2, 0) /
        samples.length,
    );
  const lags = Array.from({ length: 41 }, (_, step) => (step / 20 - 1) * slack);
  // Silence would give 0.35, and the tone at another time about 0.5.
  expect(Math.min(...lags.map(errorAt))).toBeLessThan(0.05);
}
const between = (samples: number[], start: number, end: number) => samples.slice(start * RATE, end * RATE);
const loudest = (samples: number[]) => Math.max(...samples.map(Math.abs));

// Matroska keeps times in milliseconds.
const CLIPS: [name: string, needs: Need, shift?: number, slack?: number][] = [
  ['tone.mp4', 'picture'],
  ['tone.mov', 'picture'],
  ['tone-cut.mp4', 'picture', 0.7],
  ['tone-opus.mp4', 'sound'],
  ['tone-96k.mov', 'sound'],
  ['tone-uncompressed.mov', 'sound'],
  ['tone.webm', 'picture', 0, 0.001],
  ['tone.mkv', 'sound'],
  ['tone.opus', 'sound'],
  ['tone.ogg', 'sound'],
  ['tone.mp3', 'sound'],
  ['tone.wav', 'sound'],
];

for (const [name, needs, shift = 0, slack] of CLIPS) {
  test(`sound is on the recording's clock, from its start and from within: ${name}`, async () => {
    await choose(name);
    const { info, samples, within } = await listen({}, needs);
    expect(info).toEqual({ truncated: false, duration: expect.closeTo(2 - shift, 1) });
    expect(samples.length / RATE).toBeCloseTo(2 - shift, 1);
    expectTone(between(samples, 0, 1.25), shift, slack);
    expect(within.lengths).toEqual([800]);
    expectTone(within.samples, 1 + shift, slack);
  });
}

test('long sound comes in slices that join without a seam', async () => {
  await choose('tone.m4a');
  const { lengths, samples } = await listen({ end: 10.5 });
  expect(lengths).toEqual([160_000, 8000]);
  expectTone(samples.slice(159_996, 160_004), 159_996 / RATE, 0);
});

test('where a track begins late or has a gap there is silence, and what follows keeps its time', async () => {
  await choose('tone-late.mp4');
  const late = (await listen()).samples;
  expect(loudest(between(late, 0, 0.45))).toBe(0);
  expectTone(between(late, 1, 1.5), 0.5, 0.001);
  await choose('tone-gap.m4a');
  const gapped = (await listen()).samples;
  expect(loudest(between(gapped, 0.7, 0.85))).toBe(0);
  expectTone(between(gapped, 1, 1.5), 1);
});

test('a truncated file gives the sound that it has, and says so', async () => {
  for (const name of ['tone-opus.mp4', 'tone.mkv']) {
    const bytes = readFileSync(clip(name));
    await choose(name, bytes.subarray(0, Math.round(bytes.length * 0.85)));
    const { info, samples } = await listen();
    expect([info.truncated, info.duration < 1.9]).toEqual([true, true]);
    expectTone(between(samples, 0.25, 0.75), 0.25, 0.001);
  }
});

test('sound that cannot be read is refused with the cause', async () => {
  const refusal = async (name: string, bytes?: Buffer<ArrayBuffer>, needs?: 'picture') => {
    await choose(name, bytes);
    return listen({}, needs).then(String, String);
  };
  expect(await refusal('plain.mp4', undefined, 'picture')).toContain(
    'RecordingError: plain.mp4 has no sound',
  );
  expect(await refusal('vp8.webm')).toContain('has no sound track');
  expect(await refusal('tone-ac3.mp4')).toContain('holds "ac3" sound, which this browser cannot decode');
  expect(await refusal('notes.mp3', Buffer.from('These are only words.'))).toContain('is not a recording');
  const bytes = readFileSync(clip('tone.m4a'));
  expect(await refusal('cut.m4a', bytes.subarray(0, 5000))).toContain('cut short before its index');
  expect(await refusal('spoilt.m4a', bytes.fill(0x55, 2000, 4000))).toContain('is damaged');
});

test('the library for other containers is fetched only when their sound is asked for', async () => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  for (const name of ['tone.mp4', 'tone.mov', 'tone-opus.mp4']) {
    await choose(name);
    await listen({ end: 0.1 });
  }
  await choose('tone.webm');
  await page.evaluate(() => videoHarness.read([0]));
  expect(fetched.join()).not.toContain('other-sound');
  await listen({ end: 0.1 });
  expect(fetched.join()).toContain('other-sound');
});
