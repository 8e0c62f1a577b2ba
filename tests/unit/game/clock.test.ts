import { describe, expect, test } from 'vitest';
import {
  formatTime,
  layOutClock,
  timelineToVideo,
  utteranceAt,
  videoToTimeline,
} from '../../../src/game/clock';

const clockOf = (starts: (number | null)[], videoOffsets?: (number | null)[]) =>
  layOutClock({
    utterances: starts.map((start, id) => ({
      id: `${id}`,
      speaker: null,
      start,
      end: null,
      text: '',
      labels: null,
    })),
    videoOffsets,
  });

describe('parts', () => {
  test.each([
    ['a step back of seconds is overlap', [50, 60, 57, 58, 70]],
    ['one time mistyped early', [100, 110, 12, 115]],
    ['one time mistyped late', [100, 110, 712, 115, 120]],
  ])('%s', (_, starts) => {
    expect(clockOf(starts).parts).toHaveLength(1);
  });

  test.each([[[100, 200, 3, 9]], [[5, 20, 1, 4]], [[10, 300, 12, 20]], [[0, 300, 0, 4]]])(
    'a restart in %j follows on, with no video',
    (starts) => {
      const { parts, moments } = clockOf(starts);
      expect(parts.map(({ firstUtterance }) => firstUtterance)).toEqual([0, 2]);
      expect(moments[2]!.time).toBeGreaterThan(starts[1]!);
      expect(moments.map(({ videoTime }) => videoTime)).toEqual([starts[0], starts[1], null, null]);
    },
  );

  test('offsets map each part to the video and back', () => {
    const clock = clockOf([100, 200, 3, 9], [-90, 150]);
    expect(clock.moments.map(({ videoTime }) => videoTime)).toEqual([10, 110, 153, 159]);
    for (const { time, videoTime } of clock.moments) {
      expect(timelineToVideo(clock, time)).toBe(videoTime);
      expect(videoToTimeline(clock, videoTime!)).toBe(time);
    }
  });

  test('video that runs on does not play a part that has no offset', () => {
    const clock = clockOf([100, 200, 3, 9]);
    expect(utteranceAt(clock, videoToTimeline(clock, 900)!)).toBe(1);
  });
});

test('lines without times keep their order and have no video', () => {
  const clock = clockOf([null, null, null]);
  expect(clock.timed).toBe(false);
  expect(clock.moments.map(({ time }) => utteranceAt(clock, time))).toEqual([0, 1, 2]);
  expect(clockOf([4, null, 9]).moments[1]).toMatchObject({ time: 4, videoTime: null });
});

test('times read as people write them', () => {
  expect([0, 67.9, 3725, -5].map(formatTime)).toEqual(['0:00', '1:07', '1:02:05', '-0:05']);
});
