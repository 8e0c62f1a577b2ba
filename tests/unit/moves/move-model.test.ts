import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadTextModel } from '../../../src/cli/model-folder';
import { MOVE_KINDS, type PredictedMove } from '../../../src/game/moves';
import { ROLES } from '../../../src/game/roles';
import { MOST_TARGETS } from '../../../src/moves/move-reader';
import type { TextModel } from '../../../src/strategy/text-model';
import type { Line } from '../../../src/strategy/text-output';

// Written by the export's --parity option, from PyTorch.
const python = JSON.parse(readFileSync('tests/fixtures/moves-parity.json', 'utf8'));
const [sample] = JSON.parse(readFileSync('public/sample/game.json', 'utf8'));
const game: Line[] = [...sample.Dialogue, ...sample.Dialogue.slice(0, 28)].map(({ speaker, utterance }) => ({
  speaker,
  text: utterance,
}));
const cast: string[] = sample.playerNames;

let model: TextModel;
beforeAll(async () => void (model = await loadTextModel()));
afterAll(() => model.dispose());

async function read(lines: Line[], names: string[], from = 0, by = model) {
  const players = names.map((name) => ({ name }));
  return (await by.predict(lines, from, players)).map(({ said }) => said!);
}
const wordsOf = ({ kind, players, role }: PredictedMove) => [kind, ...players, role ?? ''].join(' ').trim();
const linesOf = (...said: string[]): Line[] =>
  said.map((line) => {
    const [, speaker = null, text = ''] = /^(?:([^:]+): )?(.*)$/.exec(line)!;
    return { speaker, text };
  });
const lastMoves = async (names: string[], ...said: string[]) =>
  (await read(linesOf(...said), names)).at(-1)!.moves.map(wordsOf);

/** Every move with a target or a role, clear of the floor, at which rounding may keep or drop one. */
function chancesOf(said: Awaited<ReturnType<typeof read>>) {
  return new Map(
    said.flatMap(({ moves, doubtfulMoves }, line) =>
      [...moves, ...doubtfulMoves].map((move) => [
        `${line} ${wordsOf({ ...move, players: move.players.toSorted() })}`,
        move.probability,
      ]),
    ),
  );
}
function expectSame(one: Map<string, number>, other: Map<string, number>) {
  const clear = [...one].filter(([, chance]) => chance > 0.06);
  expect(clear.length).toBeGreaterThan(5);
  for (const [move, chance] of clear) expect(other.get(move), move).toBeCloseTo(chance, 2);
}

test('moves match PyTorch, on accents, a long name, an empty line and a narrator', async () => {
  const expected = python.moves.map(([line, kind, one, other, role, chance]: number[]) => {
    const players = [one, other].flatMap((index) => python.players[index!] ?? []).sort();
    const move = { kind: MOVE_KINDS[kind!]!, players, role: ROLES[role!] ?? null, probability: chance! };
    return [`${line} ${wordsOf(move)}`, chance];
  });
  expectSame(new Map(expected), chancesOf(await read(python.lines, python.players)));
});

test('neither batching, later lines, lines past its context nor the order of the players change a move', async () => {
  const whole = chancesOf(await read(game, cast));
  const oneByOne = [];
  for (let line = 0; line < game.length; line++) {
    const first = Math.max(0, line - model.moves!.manifest.contextLength);
    oneByOne.push(...(await read(game.slice(first, line + 1), cast, line - first)));
  }
  expectSame(whole, chancesOf(oneByOne));
  expectSame(whole, chancesOf(await read(game, cast.toReversed())));
});

const THREE = ['Ada', 'Ben', 'Cyrus'];
const TWELVE = [...THREE, ...'Dee Eli Fay Gus Hal Ida Jo Kit Xiomara'.split(' ')];

test.each([
  [THREE, ['Ada: I was the Seer.'], 'claim Seer'],
  [THREE, ['Ada: I robbed Cyrus.'], 'swap Ada Cyrus'],
  [THREE, ['Ben: I am the Seer.', "Ada: You're lying."], 'accuse Ben'],
  [THREE, ['Ada: Cyrus, what did you see?'], 'ask Cyrus'],
  [THREE, ['Ada: Ben, who are you voting for?', 'Ben: Cyrus.'], 'vote Cyrus'],
  [THREE, ['i think cyrus is a werewolf'], 'accuse Cyrus'],
  [TWELVE, ["Ada: Let's all vote for Xiomara."], 'vote Xiomara'],
  [['Ada', 'Player 2', 'Þóra'], ['Ada: I believe Þóra.'], 'defend Þóra'],
])('with %s, %s is read as %s', async (names, said, move) => {
  expect(await lastMoves(names, ...said)).toContain(move);
});

test('small talk and a denial are no move', async () => {
  expect(await lastMoves(THREE, 'Ada: Pass the crisps, please.')).toEqual([]);
  expect(await lastMoves(THREE, "Ada: I'm not the Seer.")).toEqual([]);
});

test('the end of a very long line still counts', async () => {
  const filler = 'The weather has been lovely and the garden needs watering. '.repeat(23);
  expect(await lastMoves(THREE, `Ada: ${filler}Let's all vote for Cyrus.`)).toContain('vote Cyrus');
});

test('a former name still names its player', async () => {
  const players = [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Player 3', aliases: ['Cyrus'] }];
  const [output] = await model.predict(linesOf('Ada: Cyrus is a werewolf.'), 0, players);
  expect(output!.said!.moves.map(wordsOf)).toEqual(['accuse Player 3']);
});

test('with no players, or too many, a move has no target', async () => {
  const crowd = [...THREE, ...Array.from({ length: MOST_TARGETS }, (_, index) => `Guest ${index}`)];
  for (const names of [[], crowd])
    expect(await lastMoves(names, 'Ada: Cyrus is a werewolf.')).toEqual(['accuse']);
});

test('another text model gets the same moves', async () => {
  const other = await loadTextModel('tests/fixtures/tiny-models/strategy');
  const theirs = await read(python.lines, python.players, 0, other);
  await other.dispose();
  expectSame(chancesOf(await read(python.lines, python.players)), chancesOf(theirs));
});
