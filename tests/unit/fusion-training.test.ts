import { range, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { chooseLambda, chooseThreshold } from '../../src/fusion/choose';
import { defaultUses, exampleOf } from '../../src/fusion/examples';
import { addGradient, lossesOf, zerosLike } from '../../src/fusion/fit-layer';
import { applyHead, columnsOf, hiddenOf, type Layer } from '../../src/fusion/head';
import { fitScaling, scaled, unscaled } from '../../src/fusion/scaling';
import { trainHead } from '../../src/fusion/train-head';
import { perStrategy, STRATEGIES } from '../../src/game/strategy';
import { madeUpExamples, TEXT_FACTS } from '../support/fusion-examples';

const LAYER: Layer = {
  fuse: Float32Array.of(0.5, -0.25, 1, 0, 0.125, 0.75, -0.5, 0.25),
  fuseBias: [0.1, -0.2],
  predict: [2, -1],
  predictBias: 0.3,
};
const TEXT = { base: perStrategy(() => 0.2), context: perStrategy(() => 0.6), embedding: Float32Array.of(1) };
const VIDEO = {
  left: Float32Array.of(2),
  centre: Float32Array.of(-1),
  right: Float32Array.of(0.5),
  motion: { left: 0, centre: 0, right: 0 },
};

describe('the head', () => {
  test('follows equations 3 and 4', () => {
    const { input } = exampleOf({ labels: [] }, TEXT, VIDEO)!;
    const layers = perStrategy((strategy) => (strategy === 'Defense' ? LAYER : null));
    const answer = applyHead({ layers, lambda: 0.25 }, TEXT, input);
    const odds = (0.2 / 0.8) * Math.exp(2 * Math.tanh(-0.9) - Math.tanh(2.05) + 0.3);
    expect(answer.video.Defense).toBeCloseTo(odds / (1 + odds), 9);
    expect(answer['context+video'].Defense).toBeCloseTo(0.75 * 0.6 + 0.25 * answer.video.Defense, 9);
    expect(answer.video.Evidence).toBe(0.2);
  });

  test('has the gradient that finite differences give', () => {
    const cases = [
      { input: Float32Array.of(1, 2, -1, 0.5), base: 0.2, happened: true },
      { input: Float32Array.of(-1, 0, 0.5, 1), base: 0.7, happened: false },
    ];
    const gradient = zerosLike(LAYER);
    addGradient(LAYER, cases, gradient);
    const slope = (nudge: (layer: Layer, by: number) => void) => {
      const [up, down] = [1e-3, -1e-3].map((by) => {
        const layer = structuredClone(LAYER);
        nudge(layer, by);
        return sum(lossesOf(layer, cases)) / cases.length;
      });
      return (up! - down!) / 2e-3;
    };
    for (const part of ['fuse', 'fuseBias', 'predict'] as const) {
      for (const place of LAYER[part].keys()) {
        expect(gradient[part][place]).toBeCloseTo(
          slope((layer, by) => (layer[part][place]! += by)),
          3,
        );
      }
    }
    expect(gradient.predictBias).toBeCloseTo(
      slope((layer, by) => (layer.predictBias += by)),
      3,
    );
  });

  test('answers the same once the scaling is folded into its weights', () => {
    const inputs = [
      Float32Array.of(1, 20, 3, 7),
      Float32Array.of(2, 25, -3, 7),
      Float32Array.of(0, 21, 1, 7),
    ];
    const scaling = fitScaling(inputs, 1);
    const folded = hiddenOf(unscaled(scaling, LAYER), inputs[1]!);
    hiddenOf(LAYER, scaled(scaling, inputs[1]!)).forEach((value, unit) =>
      expect(folded[unit]).toBeCloseTo(value, 5),
    );
  });

  test('learns only from utterances with labels and video', () => {
    expect(exampleOf({ labels: null }, TEXT, VIDEO)).toBeNull();
    expect(exampleOf({ labels: [], accepted: true }, TEXT, VIDEO)).toBeNull();
    expect(exampleOf({ labels: [] }, TEXT, { missing: 'past-end' })).toBeNull();
  });
});

describe('training', () => {
  test('learns a gesture, for its strategy alone', () => {
    const { head, report } = trainHead(madeUpExamples(1, 2), TEXT_FACTS);
    const { context, withoutVideo, video, 'context+video': both } = report.scores;
    const fromText = Math.max(context.f1.Accusation, withoutVideo.f1.Accusation);
    expect(video.f1.Accusation).toBeGreaterThan(fromText + 0.15);
    expect(both.f1.Accusation).toBeGreaterThan(fromText + 0.15);
    expect(both.avgF1).toBeGreaterThan(context.avgF1);
    expect(STRATEGIES.filter((one) => head.layers[one] && columnsOf(head.layers[one]) > 8)).toEqual([
      'Accusation',
    ]);
  });

  test.each([1, 2, 3, 4, 5, 6])('does no harm with unrelated video (seed %i)', (seed) => {
    const { scores } = trainHead(madeUpExamples(seed, 0), TEXT_FACTS).report;
    expect(scores.video.avgF1).toBeGreaterThan(scores.base.avgF1 - 0.01);
    expect(scores['context+video'].avgF1).toBeGreaterThan(scores.context.avgF1 - 0.01);
  });

  test('gives the same head whatever the test games are', () => {
    const games = madeUpExamples(1, 2);
    const other = trainHead({ ...games, test: madeUpExamples(2, 0).test }, TEXT_FACTS);
    expect(other.head).toEqual(trainHead(games, TEXT_FACTS).head);
  });

  test('leaves the text model as it is, given one utterance a game and a still picture', () => {
    const example = madeUpExamples(1, 0).train[0]![0]!;
    const { head, report } = trainHead(
      { train: [[example]], validation: [[example]], test: [[example], []] },
      TEXT_FACTS,
    );
    expect(head).toEqual({
      layers: perStrategy(() => null),
      lambda: 0,
      thresholds: { video: TEXT_FACTS.baseThresholds, 'context+video': TEXT_FACTS.thresholds },
    });
    expect(report.games.test).toBe(1);
    expect(report.scores.video.interval).toBeNull();
  });

  test('names the use that has no examples', () => {
    expect(() => trainHead({ ...madeUpExamples(1, 0), validation: [[]] }, TEXT_FACTS)).toThrow(
      'No validation game',
    );
  });
});

describe('choices on validation games', () => {
  test('a threshold moves for many utterances, not for one', () => {
    const choose = (missed: number) =>
      chooseThreshold(
        [0.9, 0.1, ...range(missed).map(() => 0.32)],
        [true, false, ...range(missed).map(() => true)],
        0.5,
      );
    expect(choose(1)).toBe(0.5);
    expect(choose(12)).toBe(0.3);
  });

  test('λ follows whichever is right', () => {
    const examples = madeUpExamples(1, 0).validation.flat();
    const knowing = (right: number) =>
      examples.map(({ labels }) =>
        perStrategy((strategy) => (labels.includes(strategy) ? right : 1 - right)),
      );
    expect(chooseLambda(examples, knowing(0.99))).toBe(1);
    expect(chooseLambda(examples, knowing(0.3))).toBe(0);
  });

  test.each([
    [2, [1, 1, 0]],
    [3, [1, 1, 1]],
    [4, [2, 1, 1]],
    [10, [6, 2, 2]],
  ])('%i games are shared out as %j', (games, counts) => {
    const uses = defaultUses(games);
    expect(['train', 'validation', 'test'].map((use) => uses.filter((one) => one === use).length)).toEqual(
      counts,
    );
  });
});
