import { describe, expect, it } from 'vitest';
import { fitOnGames as fitOnOpenGames, withGivenLabels } from '../../../src/analysis/vote-fitting';
import type { Game } from '../../../src/game/game';
import { aucOf } from '../../../src/metrics/auc';
import { foldsOf, heldOutWeights, scoreGuesses } from '../../../src/votes/ballots';
import { fitConditionalLogit } from '../../../src/votes/fit-logit';
import { fitPaperModel, paperPairs, scoreCoinToss, scorePaperModel } from '../../../src/votes/paper/fit';
import sklearn from '../../fixtures/votes/sklearn-fit.json';
import { inventedGame } from '../../support/invented-game';
import { gameOf, pileOn } from '../../support/vote-games';

describe('the paper’s models', () => {
  const pairs = sklearn.values.map((values, index) => ({ values, happened: sklearn.happened[index]! }));

  it.each(['paper14', 'paper26'] as const)('%s fits and scores as scikit-learn does', (model) => {
    const expected = sklearn.fits[model];
    const weights = fitPaperModel(pairs, model);
    expect(weights.intercept).toBeCloseTo(expected.intercept, 4);
    expect(Object.values(weights.byFeature)).toEqual(
      expected.weights.map((weight) => expect.closeTo(weight, 4)),
    );
    expect(scorePaperModel(pairs, weights)).toEqual({
      f1: expect.closeTo(expected.f1, 9),
      hardAuc: expect.closeTo(expected.hardAuc, 9),
    });
  });

  it('pairs everyone with everyone, by label shares and the voter’s role', () => {
    const game = gameOf(
      ['Ada', 'Bruno', 'Cleo'],
      [
        ['Ada', 'One.', 'Accusation', 'Evidence'],
        ['Ada', 'Two.'],
        ['Ada', 'Three.', 'Accusation'],
        ['ada', 'Another speaker.', 'Defense'],
        ['Bruno', 'Four.', 'Defense'],
      ],
    );
    Object.assign(game.players[0]!, { startRole: 'seer', votedFor: 'Bruno' });
    Object.assign(game.players[1]!, { startRole: 'Revealer', votedFor: 'Bruno' });
    const made = paperPairs([withGivenLabels(game)]);
    const zeros = (count: number) => Array<number>(count).fill(0);
    const bruno = [0, 0, 0, 0, 0, 1, 0];
    expect(made.map(({ happened }) => Number(happened))).toEqual([0, 1, 0, 0, 1, 0, 0, 0, 0]);
    expect(made[1]!.values).toEqual([0.25, 0, 0.5, 0, 0, 0, 0.25, ...bruno, 0, 0, 1, ...zeros(9)]);
    expect(made[5]!.values).toEqual([...bruno, ...zeros(19)]);
    // A coin finds half of the 2 votes, among 4.5 guesses.
    expect(scoreCoinToss(made).f1).toBeCloseTo((2 * 1) / (2 + 4.5));
  });
});

describe('conditional logit', () => {
  const choices = (...chosen: number[]) => chosen.map((one) => ({ options: [[1], [0], [0]], chosen: one }));

  it('recovers the odds', () => {
    // Chosen 3 times in 5, against two others: e^w / (e^w + 2) = 0.6.
    expect(fitConditionalLogit(choices(0, 0, 0, 1, 2), [0])[0]).toBeCloseTo(Math.log(3), 5);
  });

  it('stops where the penalty balances a feature that is always right', () => {
    const [weight] = fitConditionalLogit(choices(0, 0), [1]) as [number];
    expect(weight).toBeCloseTo((2 * 2) / (Math.exp(weight) + 2), 5);
  });
});

describe('scores', () => {
  it('takes AUC with ties as a half', () => {
    const cases = (scores: number[], truth: number[]) =>
      scores.map((score, at) => ({ score, happened: truth[at] === 1 }));
    expect(aucOf(cases([0.1, 0.4, 0.35, 0.8], [0, 0, 1, 1]))).toBe(0.75);
    expect(aucOf(cases([1, 1, 0, 1, 0], [1, 0, 0, 1, 1]))).toBeCloseTo((2 / 3 + 1 / 2) / 2);
    expect(aucOf(cases([1, 2], [1, 1]))).toBeNaN();
  });

  it('gives a tie only its share of a hit', () => {
    expect(scoreGuesses([{ probabilities: [0.4, 0.4, 0.2], chosen: 0 }]).top1).toBe(0.5);
    expect(scoreGuesses([{ probabilities: [0.4, 0.4, 0.2], chosen: 2 }]).top1).toBe(0);
  });

  it('never scores a game with weights that were fitted on it', () => {
    const games = Array.from({ length: 23 }, (_, index) => `game ${index}`);
    const weights = heldOutWeights(games, foldsOf(games.map(() => inventedGame(1))), (seen) => ({
      intercept: 0,
      byFeature: Object.fromEntries(seen.map((game) => [game, 1])),
    }));
    expect(new Set(weights).size).toBe(10);
    games.forEach((game, index) => {
      expect(weights[index]!.byFeature).not.toHaveProperty(game);
      expect(Object.keys(weights[index]!.byFeature).length).toBeGreaterThanOrEqual(20);
    });
  });

  it('keeps games that begin at one moment of a recording in one fold', () => {
    const from = (recordingId: string, startTime: string): Game => ({
      ...inventedGame(1),
      origin: { source: 'Youtube', recordingId, gameId: 'Game1', startTime },
    });
    expect(foldsOf([from('a', '01:00'), from('a', '09:00'), from('b', '01:00'), from('a', '01:00')])).toEqual(
      [0, 1, 2, 0],
    );
  });
});

describe('fitting on open games', () => {
  /** With the moves of `pileOn` as the model's. */
  const opened = (game: Game) => ({
    game,
    predictions: pileOn(game.players.map(({ name }) => name)).predictions,
    split: null,
  });
  const fitOnGames = (games: Game[]) => fitOnOpenGames(games.map(opened));
  const voted = (...votes: string[]): Game => {
    const { game } = pileOn(['Ada', 'Bruno', 'Cleo', 'Dev']);
    return {
      ...game,
      players: game.players.map((player, index) => ({ ...player, votedFor: votes[index] ?? null })),
    };
  };
  const asSaid = voted('Dev', 'Dev', 'Dev', 'Ada');

  const atAnotherTable = (game: Game): Game =>
    JSON.parse(JSON.stringify(game).replace(/Ada|Dev/g, (name) => (name === 'Ada' ? 'Ilse' : 'Tobin')));

  it('counts a game once, however many labellings of it are open', () => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) => inventedGame(seed));
    const second = [1, 2, 3, 4, 5, 6].map((seed) => inventedGame(seed, { labeller: 2 }));
    const [once, twice] = [fitOnGames(games), fitOnGames([...games, ...second])];
    expect(twice).toEqual({ ...once, notes: [expect.stringContaining('6 more left out')] });
    expect(() => fitOnGames([asSaid, asSaid])).toThrow('count as one');
  });

  it('says how many labels were accepted predictions', () => {
    const accepted = { ...asSaid, utterances: asSaid.utterances.map((one) => ({ ...one, accepted: true })) };
    expect(fitOnGames([accepted, atAnotherTable(asSaid)]).notes.join()).toContain(
      '6 utterances are accepted',
    );
  });

  it('learns from their votes', () => {
    const contrary = voted('Bruno', 'Ada', 'Ada', 'Cleo');
    expect(fitOnGames([asSaid, atAnotherTable(asSaid)]).weights.full.byFeature['last-vote']).toBeGreaterThan(
      0,
    );
    expect(fitOnGames([contrary, atAnotherTable(contrary)]).weights.full.byFeature['last-vote']).toBeLessThan(
      0,
    );
  });

  it('says that the moves of a train game flatter it', () => {
    const { notes } = fitOnOpenGames([
      { ...opened(asSaid), split: 'Youtube/train' },
      opened(atAnotherTable(asSaid)),
    ]);
    expect(notes).toEqual([expect.stringContaining('1 game from YouTube train')]);
  });

  it('says what is missing', () => {
    const unlabelled = { ...asSaid, utterances: asSaid.utterances.map((one) => ({ ...one, labels: null })) };
    const ego4d: Game = { ...asSaid, origin: { source: 'Ego4D', recordingId: 'made-up-1', gameId: 'Game1' } };
    expect(() => fitOnGames([asSaid, unlabelled, voted()])).toThrow(/1 of the 3 open would do\.$/);
    expect(() => fitOnGames([atAnotherTable(asSaid), ego4d])).toThrow(/Ego4D.*unreliable/);
  });
});
