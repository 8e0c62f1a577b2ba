import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codecName } from '../../../src/media/codec-names';
import { convertCommand } from '../../../src/media/errors';
import { isTruncatedMatroska } from '../../../src/media/matroska';
import { readMp4Track, type Mp4Track } from '../../../src/media/mp4-track';

const bytesOf = (name: string) => readFileSync(`tests/fixtures/video/${name}`);
const clip = (name: string) => new Blob([bytesOf(name)]);
const trackOf = async (file: Blob) => (await readMp4Track(file)) as Mp4Track;

test('a 5 GB box before the index is stepped over, not read', async () => {
  const bytes = bytesOf('index-last.mp4');
  const [index, padding] = [bytes.lastIndexOf('moov') - 4, 5e9];
  const header = Buffer.from('\0\0\0\x01free........', 'latin1');
  header.writeBigUInt64BE(BigInt(padding), 8);
  const head = Buffer.concat([bytes.subarray(0, index), header]);
  let read = 0;
  const slice = (start: number, end: number) => {
    read += end - start;
    return new Blob([
      start < head.length ? head.subarray(start, end) : bytes.subarray(start - padding, end - padding),
    ]);
  };
  expect(await trackOf({ size: bytes.length + padding, slice } as Blob)).toMatchObject({
    duration: 6,
    truncated: false,
  });
  expect(read).toBeLessThan(bytes.length);
});

test('a fragmented file has its whole length, and a missing fragment leaves the later times alone', async () => {
  const bytes = bytesOf('fragmented-edit.mp4');
  const second = bytes.indexOf('moof', bytes.indexOf('moof') + 1) - 4;
  const third = bytes.indexOf('moof', second + 8) - 4;
  const { duration, samples } = await trackOf(new Blob([bytes.subarray(0, second), bytes.subarray(third)]));
  expect(duration).toBeCloseTo(6);
  expect([3, 5].map((time) => samples.timeOf(samples.shownAt(time)))).toEqual([1_966_667, 5_000_000]);
});

test('a file cut anywhere gives only whole samples, or says that its index is lost', async () => {
  for (const name of ['plain.mp4', 'fragmented.mp4']) {
    const file = clip(name);
    for (let size = 50; size < file.size - 400; size += 397) {
      const track = await readMp4Track(file.slice(0, size));
      if ('problem' in track) expect(track.problem).toBe('no-index');
      else if (track.duration > 0.1) {
        const { samples, duration, truncated } = track;
        expect([truncated, samples.bytesOf(samples.shownAt(duration - 0.001)).end <= size]).toEqual([
          true,
          true,
        ]);
      }
    }
  }
});

test('an iPhone’s codec is named', async () => {
  expect(codecName((await trackOf(clip('hevc.mov'))).config.codec)).toBe('HEVC (H.265)');
});

test('10-bit 4:2:2 is kept from hardware decoders, and an iPhone’s 10-bit 4:2:0 is not', async () => {
  const tracks = await Promise.all(
    ['ten-bit-422.mp4', 'hevc.mov', 'plain.mp4'].map((name) => trackOf(clip(name))),
  );
  expect(tracks.map(({ config }) => config.hardwareAcceleration)).toEqual([
    'prefer-software',
    undefined,
    undefined,
  ]);
});

test('a WebM file is truncated only if its header promises more', async () => {
  const files = [
    clip('vp8.webm').slice(0, 5000),
    clip('vp8.webm'),
    clip('no-length.webm'),
    clip('plain.mp4'),
  ];
  expect(await Promise.all(files.map(isTruncatedMatroska))).toEqual([true, false, false, false]);
});

test('the ffmpeg command holds any file name as one word', () => {
  expect(convertCommand("Zoë's game.MOV")).toMatch(/^ffmpeg -i "Zoë's game.MOV" .* "Zoë's game-h264.mp4"$/);
  expect(convertCommand("$5 o'clock.mov")).toContain(String.raw`-i '$5 o'\''clock.mov' `);
  expect(convertCommand('-game.mov')).toContain('-i "./-game.mov" ');
});
