import { expect, test } from 'vitest';
import {
  matchingIndices,
  searchPattern,
  splitAtMatches,
  type TranscriptFilter,
} from '../../../src/analysis/search';
import { mostUncertain } from '../../../src/analysis/uncertainty';
import { perStrategy, strategiesAbove, type PerStrategy } from '../../../src/game/strategy';
import { smallGame } from '../../support/small-game';

const thresholds = { ...perStrategy(() => 0.5), Evidence: 0.05 };
function predict(given: Partial<PerStrategy<number>>) {
  const probabilities = perStrategy((strategy) => given[strategy] ?? 0.01);
  return { probabilities, strategies: strategiesAbove(probabilities, thresholds) };
}
const predictions = [
  predict({}),
  predict({ 'Identity Declaration': 0.9 }),
  predict({ Accusation: 0.7 }),
  predict({ Defense: 0.45 }),
  undefined,
];

test.each<[string, TranscriptFilter, number[]]>([
  ['nothing', { pattern: searchPattern('  ') }, [0, 1, 2, 3, 4]],
  ['case, quotes and spacing', { pattern: searchPattern("THAT'S  not") }, [3]],
  ['accents and brackets', { pattern: searchPattern('zoe (r') }, [3]],
  ['a pattern as plain text', { pattern: searchPattern('.*') }, []],
  ['speaker and text', { speaker: 'Maren', pattern: searchPattern('vote') }, [2]],
  ['unknown speaker', { speaker: null }, [4]],
  ['a prediction', { strategy: { by: 'model', strategy: 'Accusation' } }, [2]],
  ['a label', { strategy: { by: 'person', strategy: 'Accusation' } }, []],
  ['No Strategy, once predicted', { strategy: { by: 'model', strategy: 'No Strategy' } }, [0, 3]],
  ['unlabelled', { strategy: { by: 'unlabelled' } }, [0, 3, 4]],
  ['disagreement', { strategy: { by: 'disagreement' } }, [2]],
])('filters by %s', (_, filter, expected) => {
  expect(matchingIndices(smallGame().utterances, predictions, filter)).toEqual(expected);
});

test('matches are cut from the text as it was written', () => {
  expect(splitAtMatches('🐺 Zoë, zoe\u0308!', searchPattern('zoé')!)).toEqual([
    '🐺 ',
    'Zoë',
    ', ',
    'zoe\u0308',
    '!',
  ]);
});

test('the most uncertain utterance is the one relatively nearest a threshold', () => {
  expect(mostUncertain([0, 1, 2, 3, 4], predictions, thresholds)).toBe(3);
  expect(mostUncertain([0, 1, 2], predictions, thresholds)).toBe(2);
  expect(mostUncertain([4], predictions, thresholds)).toBeUndefined();
});
