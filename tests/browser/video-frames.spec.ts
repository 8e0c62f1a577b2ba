import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { clip, test } from '../support/video-harness/serve';

test.describe.configure({ timeout: 60_000 });

// One page serves all of these: opening it takes longer than reading a clip.
let page: Page;
test.beforeAll(async ({ browser, harnessUrl }) => {
  page = await browser.newPage();
  await page.goto(harnessUrl);
});
test.afterAll(() => page.close());

const choose = (name: string, buffer = readFileSync(clip(name))) =>
  page.locator('input').setInputFiles({ name, buffer, mimeType: '' });
const read = (times: number[], from = 0) =>
  page.evaluate((asked) => videoHarness.read(asked.times, asked.from), { times, from });
const numbers = (frames: { cells: number }[]) => frames.map(({ cells }) => cells >> 1);
const firstPart = (name: string, share: number) => {
  const bytes = readFileSync(clip(name));
  return bytes.subarray(0, Math.round(bytes.length * share));
};

// On frame boundaries, between them, and on either side of a key frame.
const LONG = [0, 0.05, 0.5, 1.234, 1.95, 2, 2.02, 3.5, 3.98, 4.25, 5.9];
const SHORT = [0, 0.25, 0.5, 0.95];
const CUT = [0, 0.05, 0.49, 0.5, 1.234, 2.4];

const CLIPS: [name: string, times: number[], aspect?: number][] = [
  ['plain.mp4', LONG],
  ['index-last.mp4', LONG],
  ['quicktime.mov', LONG],
  ['negative-offsets.mp4', LONG],

  ['variable-rate.mp4', [0, 2.9, 3, 3.1, 3.19, 3.2, 4.5, 5.7]],
  ['fragmented.mp4', LONG],
  ['fragmented-edit.mp4', LONG],
  ['fragmented-negative.mp4', LONG],
  ['cut.mp4', CUT],

  ['late-picture.mp4', LONG],
  ['late-start.mp4', [0, 2.02, 2.5, 3.98, 4.25, 5.9]],
  ['turned-90.mp4', SHORT, 0.56],
  ['turned-180.mp4', SHORT],
  ['turned-270.mp4', SHORT, 0.56],
  ['portrait.mp4', SHORT, 0.56],
  ['wide-pixels.mp4', SHORT],
  ['four-by-three.mp4', SHORT, 1.33],
  ['4k.mp4', [0, 0.15]],
  ['vp9.mp4', [...SHORT, 1.5]],
  ['ten-bit-422.mp4', [0, 0.15]],
  ['av1.mp4', [...SHORT, 1.5]],
];

for (const [name, times, aspect = 1.78] of CLIPS) {
  test(`WebCodecs gives the frames that a video element shows: ${name}`, async () => {
    await choose(name);
    const shown = await page.evaluate((asked) => videoHarness.shown(asked), times);
    const { frames, usedElement, info } = await read(times);
    expect(frames).toEqual(shown);
    expect(new Set(numbers(frames)).size).toBeGreaterThan(times.length / 2);
    expect([frames[0]!.aspect, usedElement, info.truncated]).toEqual([aspect, false, false]);
    expect(info.duration).toBeGreaterThan(times.at(-1)!);
  });
}

for (const [name, length] of [
  ['plain.mp4', 12],
  ['vp8.webm', 6],
  ['no-length.webm', 6],
] as const) {
  test(`frames carry the numbers of their times: ${name}`, async () => {
    await choose(name);
    const { frames, info } = await read([0, 0.5, 1.234, 2, 5.92], 2);
    expect(numbers(frames)).toEqual([0, 15, 37, 60, 177]);
    expect(info).toEqual({ truncated: false, duration: expect.closeTo(length, 1) });
  });
}

test('a seek never gives the frame that was shown before it', async () => {
  await choose('vp8.webm');
  const passes = await page.evaluate(async () => {
    const seen = [];
    for (let pass = 0; pass < 100; pass++) seen.push(await videoHarness.seek([0, 2, 5.92], 2));
    return seen;
  });
  expect(passes.map(numbers).filter((seen) => seen.join() !== '60,177,0')).toEqual([]);
});

test('an element whose first frame comes after its events is waited for', async ({ page, harnessUrl }) => {
  await page.addInitScript(() => {
    const Real = VideoFrame;
    let refusals = 3;
    window.VideoFrame = new Proxy(Real, {
      construct(_, [source, options]) {
        if (refusals-- > 0) throw new DOMException('Invalid source state', 'InvalidStateError');
        return new Real(source, options);
      },
    });
  });
  await page.goto(harnessUrl);
  await page.locator('input').setInputFiles(clip('vp8.webm'));
  const { frames } = await page.evaluate(() => videoHarness.read([2, 5.92], 0));
  expect(numbers(frames)).toEqual([60, 177]);
});

test('a hidden tab is waited for, and a shown one that hangs is not', async ({ page, harnessUrl }) => {
  await page.clock.install();
  await page.goto(harnessUrl);
  await page.locator('input').setInputFiles(clip('vp8.webm'));
  // Playwright never hides a tab, so the element is held back here as Chromium would hold it.
  const readAfterWaiting = async (hidden: boolean) => {
    const held = await page.evaluateHandle(async (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      const reading = videoHarness.read([2]).then(({ frames }) => frames[0]!.cells >> 1, String);
      const load = await new Promise<() => void>((resolve) =>
        Object.defineProperty(HTMLVideoElement.prototype, 'src', {
          configurable: true,
          set(this: HTMLVideoElement, url: string) {
            resolve(() => this.setAttribute('src', url));
          },
        }),
      );
      return { reading, load };
    }, hidden);
    await page.clock.runFor(61_000);
    return held.evaluate(({ reading, load }) => (load(), reading));
  };
  expect(await readAfterWaiting(true)).toBe(60);
  expect(await readAfterWaiting(false)).toContain('cannot decode');
});

// Chromium's video element fails to seek in these, so the numbers are the only reference.
test('an open GOP can be entered at its second sync sample, and a cut of one at its first', async () => {
  await choose('open-gop.mp4');
  const entered = await read([1.95, 2.5, 3.95, 4], 2.5);
  expect([numbers(entered.frames), entered.order[0], entered.usedElement]).toEqual([
    [58, 75, 118, 120],
    2.5,
    false,
  ]);
  await choose('open-gop-cut.mp4');
  const cut = await read([0, 1.45, 3]);
  expect([numbers(cut.frames), cut.usedElement]).toEqual([[75, 118, 165], false]);
});

test('recovery points that the decoder fails after are passed over, back to the last IDR', async () => {
  await choose('recovery-points.mov');
  const times = Array.from({ length: 8 }, (_, index) => index / 2);
  const { frames, usedElement } = await read(times, 1.5);
  expect([numbers(frames), usedElement]).toEqual([times.map((time) => time * 30), false]);
  const { sent } = await page.evaluate(() => videoHarness.watchDecoder([3.95], 0));
  expect(Math.min(...sent)).toBeGreaterThanOrEqual(2_500_000);
});

test('a reclaimed decoder is rebuilt, unless that gets no further', async () => {
  await choose('plain.mp4');
  const times = Array.from({ length: 24 }, (_, index) => index / 2);
  const watch = (lifetime: number) =>
    page.evaluate((asked) => videoHarness.watchDecoder(asked.times, 0, asked.lifetime), { times, lifetime });
  expect(await watch(100)).toMatchObject({ pictures: 24, open: 0 });
  await expect(watch(1)).rejects.toThrow('reclaimed');
});

test('VP9 without a level, as Chromium records it, goes through WebCodecs', async () => {
  const bytes = readFileSync(clip('vp9.mp4'));
  bytes[bytes.indexOf('vpcC') + 9] = 0;
  await choose('recorded.mp4', bytes);
  const { frames, usedElement } = await read([0.5, 1.5]);
  expect([numbers(frames), usedElement]).toEqual([[15, 45], false]);
});

test('the canvas keeps its alpha, for Firefox, and no frame shows through the next', async () => {
  await choose('clear.webm');
  const getContext = await page.evaluateHandle(() => {
    const real = OffscreenCanvas.prototype.getContext;
    OffscreenCanvas.prototype.getContext = new Proxy(real, {
      apply: (_, canvas, asked) => (asked[1]?.alpha === false ? null : Reflect.apply(real, canvas, asked)),
    });
    return real;
  });
  expect(numbers((await read([0.04, 0.07, 0.14])).frames)).toEqual([1, 2, 4]);
  await getContext.evaluate((real) => void (OffscreenCanvas.prototype.getContext = real));
});

test('work begins at the playhead, decodes no frame twice and leaves none open', async () => {
  await choose('plain.mp4');
  const times = Array.from({ length: 96 }, (_, index) => index / 8);
  expect((await read(times, 7)).order).toEqual([...times.slice(48), ...times.slice(0, 48)]);
  const { sent, pictures, open } = await page.evaluate((asked) => videoHarness.watchDecoder(asked, 7), times);
  expect([pictures, open, new Set(sent).size]).toEqual([96, 0, sent.length]);
});

test('what no time needs is not decoded', async () => {
  await choose('plain.mp4');
  const { sent } = await page.evaluate(() => videoHarness.watchDecoder([0.1, 10.1], 0));
  expect(sent.length).toBeLessThan(12);
});

for (const [name, length] of [
  ['plain.mp4', 12],
  ['fragmented-edit.mp4', 6],
  ['vp8.webm', 6],
  ['matroska.mkv', 6],
] as const) {
  test(`a truncated file gives what it has, and says so: ${name}`, async () => {
    await choose(name, firstPart(name, 0.75));
    const { info } = await read([]);
    expect(info.truncated).toBe(true);
    expect(info.duration).toBeGreaterThan(length * 0.3);
    expect(info.duration).toBeLessThan(length * 0.85);
    const last = Math.floor(info.duration * 10 - 1) / 10 + 0.02;
    const { frames } = await read([last]);
    await choose(name);
    expect(frames).toEqual((await read([last])).frames);
  });
}

test('files that cannot be read are refused with the cause', async () => {
  const refusal = async (name: string, bytes?: Buffer<ArrayBuffer>) => {
    await choose(name, bytes);
    return read([0]).then(String, String);
  };
  expect(await refusal('mpeg4.avi')).toContain('holds MPEG-4 Part 2 video');
  expect(await refusal('sound-only.mp4')).toContain('has no picture');
  expect(await refusal('index-last.mp4', firstPart('index-last.mp4', 0.5))).toContain(
    'cut short before its index',
  );
  expect(await refusal('notes.mp4', Buffer.from('These are only words.'))).toContain('is not a video');
  expect(await refusal('empty.mp4', Buffer.alloc(0))).toContain('is empty');
});
