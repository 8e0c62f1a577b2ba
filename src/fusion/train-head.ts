import { least, sum } from 'd3';
import { LensError } from '../game/errors';
import { perStrategy, STRATEGIES, strategiesAbove, type PerStrategy, type Strategy } from '../game/strategy';
import { scoresOfTally, sumTallies, tallyOf } from '../metrics/f1';
import { scoresWithIntervals } from '../metrics/score-intervals';
import type { TextManifest } from '../strategy/text-manifest';
import { chooseLambda, chooseThreshold, clearlyLower, f1At } from './choose';
import { perUse, USES, type Example, type PerUse } from './examples';
import { fitLayer, lossesOf, type Case } from './fit-layer';
import { applyHead, blend, corrected, type Head, type Layer, type Probabilities } from './head';
import type { Report, RowScores } from './report';
import { fitScaling, scaled, unscaled } from './scaling';

const VIDEO_DECAYS = [1e-3, 3e-2];
const GAMES_FOR_AN_INTERVAL = 5;

export type TextFacts = Pick<TextManifest, 'embeddingSize' | 'thresholds' | 'baseThresholds'>;

export interface TrainedHead {
  head: Head;
  report: Report;
}

interface Candidate {
  layer: Layer | null;
  threshold: number;
  losses: number[];
  f1: number;
}

/** Base gives way to a layer on text alone, and that to one with video, only where validation clearly favours it. */
function fitStrategy(
  train: readonly Case[],
  validation: readonly Case[],
  { textColumns, usualThreshold }: { textColumns: number; usualThreshold: number },
): { withoutVideo: Candidate; withVideo: Candidate } {
  const truth = validation.map(({ happened }) => happened);
  const judge = (layer: Layer | null): Candidate => {
    const probabilities = validation.map(({ base, input }) => corrected(layer, base, input));
    const threshold = layer ? chooseThreshold(probabilities, truth, usualThreshold) : usualThreshold;
    return {
      layer,
      threshold,
      losses: lossesOf(layer, validation),
      f1: f1At(probabilities, truth, threshold),
    };
  };
  const fit = (videoDecay: number | null): Candidate =>
    judge(fitLayer(train, validation, { textColumns, videoDecay }));
  const bestOf = (holder: Candidate, challengers: Candidate[]): Candidate => {
    const better = challengers.filter(
      ({ losses, f1 }) => f1 > holder.f1 && clearlyLower(losses, holder.losses),
    );
    return least(better, ({ losses }) => sum(losses)) ?? holder;
  };
  const base = judge(null);
  // F1 has to rise, which it cannot do here.
  if (base.f1 === 1 || !truth.includes(true)) return { withoutVideo: base, withVideo: base };
  const onText = fit(null);
  const withoutVideo = bestOf(base, [onText]);
  // Against the text layer even where that lost, or video would take the credit for a mere shift of the odds.
  const onVideo = VIDEO_DECAYS.map(fit).filter(({ losses }) => clearlyLower(losses, onText.losses));
  return { withoutVideo, withVideo: bestOf(withoutVideo, onVideo) };
}

function score(
  games: readonly Example[][],
  probabilitiesOf: (example: Example) => Probabilities,
  thresholds: PerStrategy<number>,
): RowScores {
  const tallies = games.map((examples) =>
    tallyOf(
      examples.map((one) => ({
        labels: one.labels,
        strategies: strategiesAbove(probabilitiesOf(one), thresholds),
      })),
    ),
  );
  const estimate = games.length >= GAMES_FOR_AN_INTERVAL ? scoresWithIntervals(tallies).avgF1 : null;
  return { ...scoresOfTally(sumTallies(tallies)), interval: estimate && [estimate.low, estimate.high] };
}

/** The test games are read only once every choice is made. The same games give the same head. */
export function trainHead(
  allGames: PerUse<Example[][]>,
  text: TextFacts,
  onProgress?: (fraction: number) => void,
): TrainedHead {
  const games = perUse((use) => allGames[use].filter((examples) => examples.length > 0));
  const lacking = USES.find((use) => games[use].length === 0);
  if (lacking)
    throw new LensError(
      `No ${lacking === 'train' ? 'training' : lacking} game has an utterance with both labels and video.`,
    );
  const examples = perUse((use) => games[use].flat());

  const textColumns = text.embeddingSize;
  const scaling = fitScaling(
    examples.train.map(({ input }) => input),
    textColumns,
  );
  const prepare = (raw: Example[]): ((strategy: Strategy) => Case[]) => {
    const ready = raw.map((example) => ({ ...example, input: scaled(scaling, example.input) }));
    return (strategy) =>
      ready.map(({ input, base, labels }) => ({
        input,
        base: base[strategy],
        happened: labels.includes(strategy),
      }));
  };
  const [trainCases, validationCases] = [prepare(examples.train), prepare(examples.validation)];
  const fits = perStrategy((strategy, place) => {
    onProgress?.(place / STRATEGIES.length);
    const usualThreshold = text.baseThresholds[strategy];
    return fitStrategy(trainCases(strategy), validationCases(strategy), { textColumns, usualThreshold });
  });

  const assemble = (kind: 'withVideo' | 'withoutVideo') => {
    const layers = perStrategy((strategy) => {
      const { layer } = fits[strategy][kind];
      return layer && unscaled(scaling, layer);
    });
    return {
      layers,
      thresholds: perStrategy((strategy) => fits[strategy][kind].threshold),
      predict: (example: Example) => applyHead({ layers, lambda: 0 }, example, example.input).video,
    };
  };
  const [video, control] = [assemble('withVideo'), assemble('withoutVideo')];
  const changesAnything = STRATEGIES.some((strategy) => video.layers[strategy]);
  const lambda = changesAnything
    ? chooseLambda(examples.validation, examples.validation.map(video.predict))
    : 0;
  const predictBoth = (example: Example): Probabilities =>
    blend(example.context, video.predict(example), lambda);
  const blended = examples.validation.map(predictBoth);
  const bothThresholds = perStrategy((strategy) => {
    const usual = blend(text.thresholds, video.thresholds, lambda)[strategy];
    if (!video.layers[strategy] || lambda === 0) return usual;
    const truth = examples.validation.map(({ labels }) => labels.includes(strategy));
    return chooseThreshold(
      blended.map((probabilities) => probabilities[strategy]),
      truth,
      usual,
    );
  });

  return {
    head: {
      layers: video.layers,
      lambda,
      thresholds: { video: video.thresholds, 'context+video': bothThresholds },
    },
    report: {
      games: perUse((use) => games[use].length),
      utterances: perUse((use) => examples[use].length),
      positives: perStrategy(
        (strategy) => examples.test.filter(({ labels }) => labels.includes(strategy)).length,
      ),
      scores: {
        base: score(games.test, ({ base }) => base, text.baseThresholds),
        context: score(games.test, ({ context }) => context, text.thresholds),
        video: score(games.test, video.predict, video.thresholds),
        'context+video': score(games.test, predictBoth, bothThresholds),
        withoutVideo: score(games.test, control.predict, control.thresholds),
      },
    },
  };
}
