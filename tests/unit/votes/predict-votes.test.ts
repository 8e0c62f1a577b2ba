import { greatest, sum } from 'd3';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import manifest from '../../../models/votes/manifest.json';
import type { VoteProbability } from '../../../src/game/analysis';
import type { Game } from '../../../src/game/game';
import { driversOf, forecastOf, logitOf, obstacleOf, termsOf } from '../../../src/votes/forecast';
import { CueReader } from '../../../src/votes/full/cues';
import { FULL_FEATURES } from '../../../src/votes/full/features';
import { FullTally, fullTallyOf } from '../../../src/votes/full/tally';
import { WordReader } from '../../../src/votes/full/words';
import { KNOWN_GAME, KNOWN_PREDICTIONS } from '../../../src/votes/known-game';
import { PaperTally } from '../../../src/votes/paper/tally';
import { predictVotes } from '../../../src/votes/predict-votes';
import { SHIPPED_WEIGHTS } from '../../../src/votes/shipped-weights';
import { callOf } from '../../../src/votes/verdict';
import { gameOf, madeUp, move, pileOn, type Line, type MadeUp } from '../../support/vote-games';

const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev'];
const TWELVE = [...NAMES, ...'Emeka Fay Gus Hana Ivo Jun Kit Lior'.split(' ')];
const KNOWN = { game: KNOWN_GAME, predictions: KNOWN_PREDICTIONS };
const votesOf = ({ game, predictions }: MadeUp) => predictVotes(game, predictions);
const numbersOf = (votes: VoteProbability[]) => votes.map(({ probability }) => probability);
const near = (numbers: number[], digits = 9) => numbers.map((number) => expect.closeTo(number, digits));
const from = (votes: VoteProbability[], name: string) => votes.filter(({ voter }) => voter === name);

describe('predictVotes', () => {
  it('has the features that the shipped weights were fitted on', () => {
    expect(Object.keys(SHIPPED_WEIGHTS.full.byFeature)).toEqual(FULL_FEATURES.map(({ id }) => id));
    expect(numbersOf(votesOf(KNOWN).full)).toEqual(near(manifest.knownAnswer.full, 5));
  });

  it.each([[NAMES], [TWELVE]])('follows the talk among %j', (names) => {
    const { full, paper } = votesOf(pileOn(names));
    const choiceOf = (name: string) =>
      greatest(from(full, name), ({ probability }) => probability)!.candidate;
    expect([paper.length, full.length]).toEqual([names.length ** 2, names.length * (names.length - 1)]);
    for (const name of names.slice(0, 3)) expect(choiceOf(name)).toBe(names.at(-1));
    expect(choiceOf(names.at(-1)!)).toBe('Ada');
  });

  it.each([
    [['Mary Ann', 'C++', '(?:x', '李雷']],
    [['May', 'Hunter', 'Grace', 'Will']],
    [['__proto__', 'constructor', '$&', 'Ольга']],
    [['Speaker 1', 'Speaker 2', 'Speaker 11', 'SPEAKER_00']],
  ])('gives the same numbers for the names %j', (names) => {
    expect(numbersOf(votesOf(pileOn(names)).full)).toEqual(near(numbersOf(votesOf(pileOn(NAMES)).full)));
  });

  it('adds up to 1 for each voter, whatever the names and words', () => {
    const names = fc.uniqueArray(fc.string({ unit: 'grapheme', maxLength: 6 }), {
      minLength: 3,
      maxLength: 12,
    });
    fc.assert(
      fc.property(names, fc.string({ unit: 'binary' }), (players, noise) => {
        const lines = players.map((name, at): Line => [
          name,
          `${noise} vote ${players.at(at - 1)}`,
          'Accusation',
          move('vote', players.at(at - 1)!),
        ]);
        const { full } = votesOf(madeUp(players, lines));
        for (const name of players) expect(sum(numbersOf(from(full, name)))).toBeCloseTo(1, 9);
      }),
      { numRuns: 25, seed: 1 },
    );
  });

  it('reads no true role, vote or label, nor the order of unseated players', () => {
    const { game, predictions } = pileOn(NAMES);
    const told: Game = {
      ...game,
      players: game.players
        .map(({ name }) => ({ name, startRole: 'Werewolf', endRole: 'Tanner', votedFor: 'Cleo' }))
        .reverse(),
      utterances: game.utterances.map((utterance) => ({ ...utterance, labels: ['Accusation'] })),
    };
    expect(numbersOf(predictVotes(told, predictions).full).reverse()).toEqual(
      near(numbersOf(predictVotes(game, predictions).full)),
    );
  });

  it('gives the paper’s model a role only when there is one', () => {
    const game = gameOf(NAMES, []);
    game.players[1]!.startRole = 'Minion';
    const { intercept, byFeature } = SHIPPED_WEIGHTS.paper26;
    const logits = numbersOf(predictVotes(game, []).paper).map((probability) =>
      Math.log(probability / (1 - probability)),
    );
    expect([logits[0], logits[4]]).toEqual(near([intercept, intercept + byFeature['role: Minion']!]));
  });

  it('lists every pair of up to a hundred players, and none of more', () => {
    const crowd = (length: number) => votesOf(pileOn(Array.from({ length }, (_, index) => `P${index}`)));
    expect(crowd(100).full).toHaveLength(9900);
    expect(crowd(101)).toEqual({ paper: [], full: [] });
  });

  it('lists every pair of fewer than three players, and none of none', () => {
    expect(votesOf(madeUp([], [[null, 'Hello.']]))).toEqual({ paper: [], full: [] });
    expect(votesOf(madeUp(['Ada'], []))).toMatchObject({
      paper: [{ voter: 'Ada', candidate: 'Ada' }],
      full: [],
    });
    expect(numbersOf(votesOf(madeUp(['Ada', 'Bruno'], [])).full)).toEqual([1, 1]);
  });

  it('still heeds the last word after 10,000 utterances among 12', () => {
    const chatter = Array.from({ length: 10_000 }, (_, at): Line => [
      TWELVE[at % 12]!,
      `Is ${TWELVE[(at * 7) % 11]} lying to you?`,
      'Accusation',
      move(at % 5 ? 'accuse' : 'vote', TWELVE[(at * 7) % 11]!),
    ]);
    const { full } = votesOf(
      madeUp(TWELVE, [...chatter, ['Ada', "I'm voting for Lior.", 'Call for Action', move('vote', 'Lior')]]),
    );
    expect(greatest(from(full, 'Ada'), ({ probability }) => probability)!.candidate).toBe('Lior');
  });
});

describe('following the playhead', () => {
  it('uses only what has been said so far', () => {
    const tally = new FullTally(
      new CueReader(new WordReader(KNOWN_GAME), KNOWN_PREDICTIONS).readTo(Infinity),
    );
    for (let heard = 0; heard <= KNOWN_GAME.utterances.length; heard++) {
      tally.advanceTo(heard);
      const sofar = forecastOf(tally, SHIPPED_WEIGHTS.full, 4).probabilities.flatMap((row, voter) =>
        row.toSpliced(voter, 1),
      );
      const cutShort = { ...KNOWN_GAME, utterances: KNOWN_GAME.utterances.slice(0, heard) };
      expect(sofar).toEqual(near(numbersOf(predictVotes(cutShort, KNOWN_PREDICTIONS.slice(0, heard)).full)));
    }
  });

  it('favours nobody before anything is said', () => {
    const { likeliest, chances } = forecastOf(fullTallyOf(pileOn(NAMES)), SHIPPED_WEIGHTS.full, 4);
    expect(likeliest).toEqual([null, null, null, null]);
    expect(callOf(chances)).toEqual([]);
  });

  it('says what each line behind a vote did', () => {
    const tally = fullTallyOf(
      madeUp(NAMES, [
        ['Bruno', 'Hm, him?', { ...move('accuse', 'Dev'), probability: 0.25 }],
        ['Cleo', 'Not him.', move('defend', 'Dev'), move('vote', 'Bruno')],
        ['Ada', 'Dev.', move('vote', 'Dev')],
      ]),
    );
    tally.advanceTo(3);
    const weights = { intercept: 0, byFeature: { urges: 2, 'others-defend': -1, 'others-accuse': 1 } };
    expect(driversOf(tally, weights, 0, 3).map(({ reason, effect }) => [reason, effect > 0])).toEqual([
      ['Ada urged a vote for Dev', true],
      ['Cleo defended Dev', false],
      ['Bruno perhaps accused Dev', true],
    ]);
  });

  it.each(['full', 'paper26'] as const)('traces the whole of a %s logit to utterances', (model) => {
    const tally = model === 'full' ? fullTallyOf(KNOWN) : new PaperTally(KNOWN_GAME, KNOWN_PREDICTIONS);
    const weights = SHIPPED_WEIGHTS[model];
    tally.advanceTo(KNOWN_GAME.utterances.length);
    for (const [voter, candidate] of [
      [0, 2],
      [0, 3],
      [2, 3],
      [3, 0],
      [1, 2],
    ] as const) {
      const logit = logitOf(termsOf(tally.features, weights, tally.valuesOf(voter, candidate)), 0);
      expect(sum(driversOf(tally, weights, voter, candidate), ({ effect }) => effect)).toBeCloseTo(logit, 9);
    }
    expect(sum(forecastOf(tally, weights, 4).expectedVotes)).toBeCloseTo(4);
  });
});

it('says why there is no prediction', () => {
  expect(obstacleOf(gameOf([], [[null, 'Hello.']]))).toMatch(/no speakers/);
  expect(obstacleOf(gameOf(['Ada', 'Bruno'], [['Ada', 'Hello.']]))).toMatch(
    /at least three players.*has two/,
  );
  expect(obstacleOf(gameOf(NAMES, [['Narrator', 'Hello.']]))).toMatch(/None of the players speaks/);
  expect(obstacleOf(pileOn(TWELVE).game)).toBeNull();
});
