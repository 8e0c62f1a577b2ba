import { describe, expect, it } from 'vitest';
import { openDataset } from '../../../src/cli/dataset-folder';
import { fingerprintsOf, splitFinder } from '../../../src/dataset/fingerprint';
import { knownSplitOf } from '../../../src/dataset/known-games';
import { VARIANTS } from '../../../src/dataset/variants';
import { labelledGame, type LabelledLine } from '../../support/labelled-game';

const NARRATION: LabelledLine[] = [
  ['Narrator', 'Everybody close your eyes, and keep them closed until the night is over.'],
  ['Narrator', 'Werewolves, open your eyes and look around the table for one another.'],
];
const gameOf = (word: string) =>
  labelledGame(
    [
      ...NARRATION,
      ...[1, 2, 3, 4, 5].map((count): LabelledLine => ['Odile', `I saw ${count} of the ${word}!`]),
    ],
    {
      origin: { source: 'Ego4D', recordingId: `made-up-${word}`, gameId: 'Game1' },
    },
  );
const [trained, heldOut] = [gameOf('owls'), gameOf('hares')];
const fingerprints = fingerprintsOf(
  new Map([
    ['Ego4D/train', [trained]],
    ['Ego4D/val', [heldOut]],
  ]),
);
const splitOf = splitFinder(fingerprints);

it('holds nothing but short hashes', () => {
  expect(Object.values(fingerprints).flat().join(' ')).toMatch(/^([0-9a-f]{8} ?){10}$/);
});

it('knows a game by its origin, whatever was edited', () => {
  expect(splitOf({ ...trained, utterances: [] })).toBe('Ego4D/train');
  expect(splitOf(heldOut)).toBe('Ego4D/val');
});

it('knows a game by its text, without case, punctuation or some lines', () => {
  const [captions] = VARIANTS.captions([
    { ...trained, origin: undefined, utterances: trained.utterances.slice(4) },
  ]);
  expect(splitOf(captions!)).toBe('Ego4D/train');
});

it('does not know a new game with the same narrator, or one that quotes a single line', () => {
  const other = gameOf('foxes');
  expect(splitOf(other)).toBeNull();
  expect(splitOf({ ...other, utterances: [...other.utterances, trained.utterances[2]!] })).toBeNull();
});

describe.skipIf(!process.env.WEREWOLF_DATASET)('the committed hashes', () => {
  it.each(['Youtube/train', 'Youtube/val', 'Ego4D/train', 'Ego4D/val'] as const)(
    'cover %s',
    async (split) => {
      const games = await openDataset().games(split);
      const found = games.flatMap((game) => [
        knownSplitOf(game),
        knownSplitOf({ ...game, origin: undefined }),
      ]);
      expect(new Set(found)).toEqual(new Set([split]));
    },
  );
});
