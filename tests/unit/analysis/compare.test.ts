import { describe, expect, it } from 'vitest';
import { compare, type Comparison } from '../../../src/analysis/compare/comparison';
import { factorNamed, factorsOf } from '../../../src/analysis/compare/factors';
import { latexOf } from '../../../src/analysis/compare/latex';
import { methodsOf } from '../../../src/analysis/compare/methods';
import type { ComparedGame, Question } from '../../../src/analysis/compare/question';
import { differenceGrid, ratesGrid } from '../../../src/analysis/compare/tables';
import { tallyGame } from '../../../src/analysis/compare/tally';
import { cautionsOf, labelsInWords, leftOutInWords } from '../../../src/analysis/compare/wording';
import { openDataset } from '../../../src/cli/dataset-folder';
import { loadTextManifest } from '../../../src/cli/model-folder';
import type { Game, Utterance } from '../../../src/game/game';
import { modelRecord } from '../../../src/strategy/text-manifest';
import { line } from '../../support/small-game';

const ACCUSATION = 1;
const NO_DOUBTS = { trainingData: 0, repeated: 0 };

/** Three minutes of play after a narrator's night. Ilse never speaks. */
const round = (condition: string, change: (one: Utterance) => Partial<Utterance> = () => ({})): Game => ({
  title: condition,
  columns: { condition },
  players: [
    { name: 'Maren', startRole: 'seer', endRole: 'Seer', votedFor: 'Tobin' },
    { name: 'Tobin', startRole: 'Werewolf', endRole: 'Werewolf', votedFor: 'Maren' },
    { name: 'Ilse', startRole: 'Minion', endRole: 'Minion', votedFor: 'Tobin' },
  ],
  utterances: (
    [
      { ...line('1', 'Host', 0, 'Wake up.'), labels: ['Call for Action'] },
      { ...line('2', 'Maren', 100, 'Tobin lies.'), labels: ['Accusation', 'Evidence'] },
      { ...line('3', 'Tobin', 130, 'No.'), labels: ['Defense'] },
      { ...line('4', 'Maren', 160, 'He is a wolf.'), labels: ['Accusation'] },
      { ...line('5', 'Maren', 250, 'Well.'), end: 280, labels: [] },
    ] satisfies Utterance[]
  ).map((one) => ({ ...one, ...change(one) })),
});

/** The model hears an accusation, and a move, in every line. */
function ask(games: Game[], by: string[], more: Partial<Question> = {}): Comparison {
  const factors = by.map((name) => factorNamed(name, factorsOf(games)));
  const question: Question = {
    by: factors,
    of: 'strategies',
    per: 'utterance',
    labels: 'person',
    everyone: false,
    ...more,
  };
  const said: ComparedGame['predictions'][number] = {
    strategies: ['Accusation'],
    moves: ['Maren', 'Ilse'].map((name) => ({ kind: 'accuse', players: [name], role: null, probability: 1 })),
  };
  const tallies = games.map((game) =>
    tallyGame(
      { game, name: game.title, split: null, predictions: game.utterances.map(() => said) },
      question,
    ),
  );
  return compare(tallies, question, (groups) => groups);
}

const accusing = ({ groups }: Comparison) =>
  groups.map(({ name, rates }) => [name, rates[ACCUSATION]!.value]);
const linesOf = ({ groups }: Comparison) =>
  Object.fromEntries(groups.map(({ name, lines }) => [name, lines]));

describe('groups', () => {
  it('crosses role and tag, and leaves the host out', () => {
    const answer = ask([round('online'), round('online'), round('table')], ['role', 'condition']);
    expect(answer.groups.map(({ name, games, players, lines }) => [name, games, players, lines])).toEqual([
      ['Seer, online', 2, 1, 6],
      ['Seer, table', 1, 1, 3],
      ['Werewolf, online', 2, 1, 2],
      ['Werewolf, table', 1, 1, 1],
    ]);
    expect(answer).toMatchObject({ games: 3, players: 2, lines: 12 });
    expect(answer.groups[0]).toMatchObject({ counts: [0, 4, 0, 0, 0, 2, 2] });
    expect(answer.groups[0]!.meanWords[ACCUSATION]).toBe(3);
    expect(leftOutInWords(answer)).toBe('Left out: 3 lines of speakers who do not play (Host).');
    expect(linesOf(ask([round('a')], ['role'], { everyone: true }))).toEqual({
      Seer: 3,
      Werewolf: 1,
      'Not given': 1,
    });
  });

  it.each([
    ['team', { Village: 3, Werewolf: 1 }],
    ['outcome', { Won: 3, Lost: 1 }],
    ['phase', { Early: 2, Middle: 1, Late: 1 }],
    ['player', { Maren: 3, Tobin: 1 }],
    ['turn', { 2: 1, 3: 1, 4: 2 }],
    ['Mood', { calm: 3, cross: 1 }],
  ])('by %s', (name, expected) => {
    const game = round('a', ({ id }) => ({
      turn: id > '3' ? '4' : undefined,
      columns: { mood: id === '2' ? 'cross' : 'calm' },
    }));
    expect(linesOf(ask([game], [name]))).toEqual(expected);
  });

  it('takes a column of the user’s before a factor of its name, which keeps its title', () => {
    const game = round('a', () => ({ columns: { phase: 'day' } }));
    const both = ask([game], ['phase', 'phase of the game']);
    expect(Object.keys(linesOf(both))).toEqual(['day, Early', 'day, Middle', 'day, Late']);
    expect(ratesGrid([both]).columns.slice(0, 3)).toEqual(['phase', 'phase_2', 'kind']);
    expect(() => ask([game], ['constructor'])).toThrow('no “constructor” to group by');
  });
});

describe('rates by the minute', () => {
  const byMinute = (games: Game[], by: string[]) => ask(games, by, { per: 'minute' });

  it('give each player the whole play, silent or not, without the night', () => {
    expect(accusing(byMinute([round('a')], ['role']))).toEqual([
      ['Minion', 0],
      ['Seer', 2 / 3],
      ['Werewolf', 0],
    ]);
    expect(accusing(byMinute([round('a')], []))).toEqual([['All', 2 / 9]]);
  });

  it('share the time out among phases, but not among the values of a player’s own column', () => {
    expect(byMinute([round('a')], ['phase']).groups.map(({ minutes }) => minutes)).toEqual([3, 4.5, 1.5]);
    const aged = round('a', ({ speaker }) => ({ columns: { age: speaker === 'Maren' ? '31' : '9' } }));
    expect(accusing(byMinute([aged], ['age']))).toEqual([
      ['9', 0],
      ['31', 2 / 3],
      ['Not given', 0],
    ]);
  });

  it('leave out a game without times, and say so', () => {
    const answer = byMinute([round('a'), round('b', () => ({ start: null, end: null }))], []);
    expect([answer.games, accusing(answer)]).toEqual([1, [['All', 2 / 9]]]);
    expect(leftOutInWords(answer)).toContain('4 lines without a time');
  });
});

describe('whose labels', () => {
  const partly = round('a', ({ id }) =>
    id === '3' ? { accepted: true } : id === '4' ? { labels: null } : {},
  );

  it('are never mixed unasked, nor without saying so', () => {
    const [person, model, mixed] = (['person', 'model', 'mixed'] as const).map((labels) =>
      ask([partly], [], { labels }),
    );
    expect([person!, model!, mixed!].map((one) => accusing(one)[0]![1])).toEqual([1 / 2, 1, 3 / 4]);
    expect(leftOutInWords(person!)).toContain(
      '1 line that no person labelled and 1 line whose prediction was only accepted',
    );
    expect(labelsInWords(mixed!)).toBe('Labels are mixed: a person’s on 2 lines, and the model’s on 2.');
    expect(ratesGrid([mixed!]).rows[0]!.slice(0, 4)).toEqual([
      'strategy',
      'Identity Declaration',
      'mixed',
      'utterance',
    ]);
  });

  it('count a move once in a line, and a person’s “none” as none', () => {
    const game = round('a', ({ id }) => (id === '2' ? { givenMoves: [] } : {}));
    expect(ask([game], [], { of: 'moves', labels: 'mixed' }).groups[0]!.counts).toEqual([0, 3, 0, 0, 0, 0]);
  });
});

describe('what is written', () => {
  const answer = ask([round('50%_a'), round('50%_a'), round(String.raw`[\b]&`)], ['condition'], {
    labels: 'model',
  });

  it('warns of too few games', () => {
    expect(cautionsOf(answer, NO_DOUBTS)).toEqual([
      expect.stringContaining('too narrow. That holds for “50%_a”'),
      expect.stringContaining('no interval. That holds for “[\\b]&”'),
    ]);
    expect(
      cautionsOf(
        ask(
          Array.from({ length: 10 }, () => round('a')),
          ['role'],
        ),
        NO_DOUBTS,
      ),
    ).toEqual([]);
  });

  it('gives the difference, first less second', () => {
    const { rows } = differenceGrid([ask([round('a'), round('b')], ['role'])]);
    expect(rows[ACCUSATION]).toEqual([
      'Seer',
      'Werewolf',
      'strategy',
      'Accusation',
      'person',
      'utterance',
      2,
      2,
      0.666667,
      0.666667,
      0.666667,
    ]);
  });

  it('keeps a tag’s text as text in LaTeX', () => {
    const latex = latexOf(answer, []);
    expect(latex).toContain(String.raw`50\%\_a & 2 & 2 & 8 & 0.0 & 100.0 &`);
    expect(latex).toContain(String.raw`{[}\textbackslash{}b]\& & 1 &`);
  });

  it('names the model, its accuracy and the paper, and no model where none was used', async () => {
    const manifest = await loadTextManifest();
    const record = modelRecord(manifest, 'base');
    const { avgF1 } = manifest.scores['Youtube/test']!.base;
    const methods = methodsOf(answer, { manifest, record });
    for (const part of [manifest.id, `average F1 of ${avgF1}`, 'model-labelled', 'Lai, B.'])
      expect(methods).toContain(part);
    const moved = { ...record, thresholds: { ...record.thresholds, Defense: 0.9 } };
    expect(methodsOf(answer, { manifest, record: moved })).toContain('Defense 0.90');
    expect(methodsOf(ask([round('a')], []), { manifest, record })).not.toContain(manifest.id);
  });
});

it.skipIf(!process.env.WEREWOLF_DATASET)('gives the paper’s Table 2 for YouTube', async () => {
  const splits = (['train', 'val', 'test'] as const).map((name) => openDataset().games(`Youtube/${name}`));
  const [{ counts, meanWords }] = ask((await Promise.all(splits)).flat(), ['source'], { everyone: true })
    .groups as [Comparison['groups'][0]];
  expect(counts.slice(0, 6)).toEqual([1066, 2830, 3407, 1163, 2696, 1740]);
  expect(meanWords.slice(0, 6).map((words) => Number(words.toFixed(2)))).toEqual([
    10.43, 11.06, 7.66, 9.53, 9.75, 9.8,
  ]);
});
