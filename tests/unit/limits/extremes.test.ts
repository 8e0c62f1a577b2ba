// @vitest-environment happy-dom
import { range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCertain, withPredictions } from '../../../src/analysis/analyse';
import { personCounts } from '../../../src/analysis/game-summary';
import { groupCounts } from '../../../src/analysis/label-counts';
import { drawExpectedVotes } from '../../../src/charts/expected-votes';
import { drawLabelShares } from '../../../src/charts/label-shares';
import { drawMotionLane } from '../../../src/charts/motion-lane';
import { drawTimeline } from '../../../src/charts/timeline';
import { timelineLanes } from '../../../src/charts/timeline-data';
import { drawVoteGraph } from '../../../src/charts/vote-graph';
import { exportAs } from '../../../src/formats/exports';
import { FormatError, readTranscript } from '../../../src/formats/transcripts/read-transcript';
import { layOutClock } from '../../../src/game/clock';
import { newPlayer, type Game } from '../../../src/game/game';
import { LONGEST_NAME, LONGEST_TIME, MOST_NAMES } from '../../../src/game/limits';
import { sampleTimes, windowsOf } from '../../../src/video/windows';
import { forecastOf, obstacleOf } from '../../../src/votes/forecast';
import { fullTallyOf } from '../../../src/votes/full/tally';
import { SHIPPED_WEIGHTS } from '../../../src/votes/shipped-weights';
import { MOST_VOTERS } from '../../../src/votes/vote-model';
import { analysisWith, someStrategies } from '../formats/games';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 60);
const ROOM = { width: 900, height: 400, fontSize: 15 };
const MOST_MARKS = 3000;

const mostly = <Value>(usual: fc.Arbitrary<Value>, ...rare: Value[]) =>
  fc.oneof({ arbitrary: usual, weight: 30 }, { arbitrary: fc.constantFrom(...rare), weight: 1 });
const time = mostly(
  fc.oneof(
    fc.constantFrom(null, 0, Number.MIN_VALUE, 1e-9, -1, 100, LONGEST_TIME, -LONGEST_TIME),
    fc.double({ min: -LONGEST_TIME, max: LONGEST_TIME, noNaN: true }),
  ),
  Number.MAX_VALUE,
  -1e308,
  2 ** 53,
);

/** A few lines, said over and over by one player after another. */
const extremeGame = fc
  .record({
    players: mostly(fc.constantFrom(0, 1, 3, 20, 21, MOST_VOTERS + 1, 350), MOST_NAMES, MOST_NAMES + 1),
    nameLength: mostly(fc.constantFrom(1, 8, LONGEST_NAME), 40_000),
    utterances: fc.constantFrom(1, 2, 7, 400),
    lines: fc.array(fc.record({ start: time, end: time, labels: someStrategies }), {
      minLength: 1,
      maxLength: 4,
    }),
    videoOffsets: fc.array(time, { maxLength: 3 }),
  })
  .map(({ players, nameLength, utterances, lines, videoOffsets }): Game => {
    const names = range(players).map((index) => `P${index}`.padEnd(index < 3 ? nameLength : 0, 'x'));
    return {
      title: 'Extreme',
      players: names.map(newPlayer),
      utterances: range(utterances).map((index) => ({
        id: String(index),
        speaker: names[index % players] ?? null,
        text: `I vote for ${names[(index + 1) % players]}.`,
        ...lines[index % lines.length]!,
      })),
      videoOffsets,
    };
  });

function expectDrawn(draw: (svg: SVGSVGElement) => void): void {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  draw(svg);
  expect(svg.outerHTML.match(/.{0,40}(NaN|Infinity)/)?.[0]).toBeUndefined();
  expect(svg.querySelectorAll('*').length).toBeLessThan(MOST_MARKS);
}

async function goesThrough(game: Game): Promise<void> {
  const predictions = game.utterances.map(({ labels }) => asCertain(labels ?? []));
  const clock = layOutClock(game);
  const { duration } = clock;
  expectDrawn((svg) => drawTimeline(svg, { lanes: timelineLanes(game, clock, predictions), clock, ...ROOM }));
  const groups = groupCounts([{ game, split: null, counts: personCounts(game) }], 'role');
  expectDrawn((svg) => drawLabelShares(svg, groups, ROOM));

  const windows = windowsOf(clock).filter((window) => 'start' in window);
  const frames = windows.map((window) => sampleTimes(window, { framesPerSecond: 2 }).length);
  expect(frames.filter((count) => count < 1 || count > 31)).toEqual([]);
  const spans = windows.map((window) => ({ ...window, motion: [0, 0.1, 1] }));
  expectDrawn((svg) =>
    drawMotionLane(svg, {
      rows: ['Left', 'Centre', 'Right'],
      colourOf: () => 'black',
      spans,
      duration,
      ...ROOM,
    }),
  );

  if (!obstacleOf(game)) {
    const { players, utterances } = game;
    const tally = fullTallyOf({ game, predictions });
    tally.advanceTo(utterances.length);
    const forecast = forecastOf(tally, SHIPPED_WEIGHTS.full, players.length);
    const moments = clock.moments.map(({ time }, heard) => ({ time, heard, ...forecast }));
    const names = players.map(({ name }) => name);
    expectDrawn((svg) => drawVoteGraph(svg, { players, forecast, ...ROOM }));
    expectDrawn((svg) => drawExpectedVotes(svg, { names, moments, duration, ...ROOM }));
  }

  const analysed = withPredictions(game, predictions);
  expect(analysed.votes.paper.length).toBeLessThanOrEqual(MOST_VOTERS ** 2);
  expect(analysed.votes.full.filter(({ probability }) => !(probability >= 0))).toEqual([]);
  for (const format of ['csv', 'dataset', 'webvtt', 'elan'] as const) {
    const { content } = await exportAs(format, analysisWith(analysed));
    expect(String(content).match(/.{0,40}(NaN|Infinity|\de\+\d)/)?.[0]).toBeUndefined();
  }
}

test('extreme numbers and counts are refused, or go through to finite charts and exports', async () => {
  const outcomes = new Set<string>();
  const holds = fc.asyncProperty(extremeGame, async (game) => {
    const file = JSON.stringify({ format: 'werewolf-lens', version: 1, games: [game] });
    const reading = await readTranscript('game', Buffer.from(file)).catch((error: unknown) => {
      if (!(error instanceof FormatError)) throw error;
      expect(error.message).toContain('past the limit');
    });
    outcomes.add(reading ? 'opened' : 'refused');
    if (reading) await goesThrough(reading.games[0]!);
  });
  await fc.assert(holds, { seed: 7, numRuns: RUNS });
  expect([...outcomes].sort()).toEqual(['opened', 'refused']);
}, 300_000);
