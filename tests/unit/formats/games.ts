import fc from 'fast-check';
import { MODES, type AnalysedGame, type AnalysedUtterance, type Analysis } from '../../../src/game/analysis';
import { LONGEST_TIME } from '../../../src/game/limits';
import { perStrategy, STRATEGIES } from '../../../src/game/strategy';

export function utterance(
  id: string,
  speaker: string | null,
  start: number | null,
  text: string,
  more: Partial<AnalysedUtterance> = {},
): AnalysedUtterance {
  return {
    id,
    speaker,
    start,
    end: null,
    text,
    labels: null,
    probabilities: perStrategy(() => 0.25),
    strategies: [],
    ...more,
  };
}

export function analysisWith(...games: AnalysedGame[]): Analysis {
  const model = {
    id: 'made-up',
    sha256: '0'.repeat(64),
    mode: 'context',
    thresholds: perStrategy(() => 0.5),
  } as const;
  return { format: 'werewolf-lens', version: 1, model, games };
}

const PIECES = [
  '=1+1',
  '+',
  '-',
  '@',
  "'",
  '"',
  ',',
  ';',
  '<b>',
  '&amp;',
  '-->',
  ']]>',
  '{\\an8}',
  'Ada:',
  '[sighs]',
  'NOTE',
  'é',
  '王',
  '🐺',
  'wolf',
  '0:03',
  ' ',
];
/** Full of what means something in one format or another. */
export const awkwardText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim() || 'wolf');

const anyText = fc.oneof(awkwardText, fc.string({ unit: 'binary' }));
const chance = fc.double({ min: 0, max: 1, noNaN: true }).map(Math.abs);
const time = fc.double({ min: -LONGEST_TIME, max: LONGEST_TIME, noNaN: true }).map((value) => value + 0);
const chances = fc.record(perStrategy(() => chance));
export const someStrategies = fc.subarray([...STRATEGIES]);
const votes = fc.array(fc.record({ voter: anyText, candidate: anyText, probability: chance }), {
  maxLength: 3,
});

const anyGame = fc.record(
  {
    title: anyText,
    players: fc.uniqueArray(
      fc.record({
        name: anyText,
        startRole: fc.option(anyText),
        endRole: fc.option(anyText),
        votedFor: fc.option(anyText),
      }),
      { selector: ({ name }) => name, maxLength: 4 },
    ),
    utterances: fc.uniqueArray(
      fc.record({
        id: anyText,
        speaker: fc.option(anyText),
        start: fc.option(time),
        end: fc.option(time),
        text: anyText,
        labels: fc.option(someStrategies),
        probabilities: chances,
        strategies: someStrategies,
      }),
      { selector: ({ id }) => id, maxLength: 5 },
    ),
    votes: fc.record({ paper: votes, full: votes }),
    videoOffsets: fc.array(fc.option(time), { maxLength: 3 }),
    clock: fc.constantFrom('estimated', 'time-of-day'),
    origin: fc.record(
      {
        source: fc.constantFrom('Youtube', 'Ego4D'),
        recordingId: anyText,
        gameId: anyText,
        videoName: anyText,
        startTime: anyText,
        endTime: anyText,
      },
      { requiredKeys: ['source', 'recordingId', 'gameId'] },
    ),
    seated: fc.boolean(),
    staged: fc.boolean(),
  },
  { requiredKeys: ['title', 'players', 'utterances', 'votes'] },
);

export const anyAnalysis: fc.Arbitrary<Analysis> = fc.record({
  format: fc.constant('werewolf-lens'),
  version: fc.constant(1),
  model: fc.record({ id: anyText, sha256: anyText, mode: fc.constantFrom(...MODES), thresholds: chances }),
  games: fc.array(anyGame, { minLength: 1, maxLength: 3 }),
});
