import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openDataset } from '../../../src/cli/dataset-folder';
import { UNSEEN_NAMES, UNSEEN_ROLES, VARIANTS } from '../../../src/dataset/variants';
import { newPlayer } from '../../../src/game/game';
import { labelledGame } from '../../support/labelled-game';

const namesIn = (text: string) =>
  UNSEEN_NAMES.flat().filter((name) => new RegExp(`\\b${name}\\b`, 'i').test(text));

it('renames players everywhere, with short forms, and leaves ordinary words and roles', () => {
  const game = labelledGame(
    [
      ['Wellington', "Pascoe, it's Pas's turn. Ask Hunter.", ['Call for Action']],
      ['Pas', 'Well, I know Welling well. He is the Hunter.'],
      ['Timer', 'Ten seconds.'],
    ],
    {
      players: [{ ...newPlayer('Wellington'), votedFor: 'Pascoe' }, newPlayer('Pascoe'), newPlayer('Hunter')],
    },
  );
  const { players, utterances } = VARIANTS.renamed([game])[0]!;
  const [first, second, third] = players.map(({ name }) => UNSEEN_NAMES.find(([full]) => full === name)!);
  expect(new Set([first, second, third]).size).toBe(3);
  expect(players[0]!.votedFor).toBe(second![0]);
  expect(utterances.map(({ speaker, text }) => `${speaker}: ${text}`)).toEqual([
    `${first![0]}: ${second![0]}, it's ${second![1]}'s turn. Ask ${third![0]}.`,
    `${second![1]}: Well, I know ${first![1]} well. He is the Hunter.`,
    'Timer: Ten seconds.',
  ]);
  expect(utterances[0]!.labels).toEqual(['Call for Action']);
});

it('writes captions in lower case without punctuation', () => {
  const [game] = VARIANTS.captions([labelledGame([['Odile', "Wait... 'who' said I'm the SEER—you?"]])]);
  expect(game!.utterances[0]!.text).toBe("wait who said i'm the seer you");
});

it('gives each role one unseen name throughout a game', () => {
  const [game] = VARIANTS.roles([labelledGame([['Odile', 'Hunter, the seer saw a werewolf among wolves']])]);
  const [, seer, wolf] = /^Hunter, the (\w+) saw a (\w+) among \2s$/.exec(game!.utterances[0]!.text)!;
  expect(UNSEEN_ROLES.filter((role) => role === seer || role === wolf)).toHaveLength(2);
});

it('uses no name that training swaps in', () => {
  expect(namesIn(readFileSync('models/training/lens_training/augment.py', 'utf8'))).toEqual([]);
});

it.skipIf(!process.env.WEREWOLF_DATASET)('uses no name from the training games', async () => {
  expect(
    namesIn(
      JSON.stringify([await openDataset().games('Youtube/train'), await openDataset().games('Ego4D/train')]),
    ),
  ).toEqual([]);
});
