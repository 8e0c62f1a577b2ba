import { expect, test } from 'vitest';
import { layOutClock } from '../../../src/game/clock';
import { fitWindow, sampleTimes, windowsOf } from '../../../src/video/windows';
import { line } from '../../support/small-game';

function windowsAt(starts: (number | null)[], videoOffsets?: (number | null)[]) {
  const utterances = starts.map((start, index) => line(String(index), 'Maren', start, 'Hello.'));
  return windowsOf(layOutClock({ utterances, videoOffsets })).map((one) =>
    'missing' in one ? one.missing : [one.start, one.end],
  );
}

test('a window runs to the next start, for 2 to 15 seconds, and the last for 2', () => {
  expect(windowsAt([0, 1, 6, 60])).toEqual([
    [0, 2],
    [1, 6],
    [6, 21],
    [60, 62],
  ]);
});

test('a line without a time has no video, and does not shorten the window before it', () => {
  expect(windowsAt([0, null, 5])).toEqual([[0, 5], 'no-time', [5, 7]]);
  expect(windowsAt([null, null])).toEqual(['no-time', 'no-time']);
});

test('a step back of a few seconds is overlap', () => {
  expect(windowsAt([20, 17, 22])).toEqual([
    [20, 22],
    [17, 22],
    [22, 24],
  ]);
});

test('a restarted clock has no video until it has an offset', () => {
  const starts = [100, 104, 1, 4];
  expect(windowsAt(starts)).toEqual([[100, 104], [104, 106], 'no-offset', 'no-offset']);
  expect(windowsAt(starts, [-0.1, 110])).toEqual([
    [99.9, 103.9],
    [103.9, 105.9],
    [111, 114],
    [114, 116],
  ]);
});

test('a window is cut at the video’s end, and is never moved into the video', () => {
  expect(fitWindow({ start: 9, end: 12 }, 10)).toEqual({ start: 9, end: 10 });
  expect(fitWindow({ start: 10, end: 12 }, 10)).toEqual({ missing: 'past-end' });
  expect(fitWindow({ start: -1, end: 3 }, 10)).toEqual({ missing: 'before-start' });
});

test('frames are evenly spaced, or on a grid that overlapping windows share', () => {
  expect(sampleTimes({ start: 1, end: 3 }, { frames: 4 })).toEqual([1, 1.5, 2, 2.5]);
  expect(sampleTimes({ start: 1.2, end: 3.2 }, { framesPerSecond: 2 })).toEqual([1.5, 2, 2.5, 3]);
  expect(sampleTimes({ start: 9.8, end: 9.9 }, { framesPerSecond: 2 })).toEqual([9.8]);
});
