import { sum } from 'd3';
import { seededRandom, shuffled } from '../metrics/random';
import { logLoss } from './choose';
import { corrected, hiddenOf, logitOf, outputOf, rowOf, sigmoid, type Layer } from './head';
import { addScaled } from './vectors';

/** W_p's first values, one for each hidden unit. They differ, or the units would never part ways. */
const FIRST_PREDICT = [1.2, -1, 0.8, -0.6];
const BATCH = 32;
const MOMENTUM = 0.9;
const RATE = 0.2;
/** For W_p and the biases, whose inputs are far larger than any one scaled feature. */
const SMALL_RATE = 0.04;
const TEXT_DECAY = 1e-3;
const STEPS_A_ROUND = { least: 20, most: 200 };
const MOST_ROUNDS = 30;
const PATIENCE = 4;
const SLOW_DOWN = 0.6;
/** In nats an utterance; a smaller fall of the validation loss does not count as progress. */
const LEAST_PROGRESS = 0.0005;

/** An utterance, as one strategy's layer sees it. */
export interface Case {
  input: Float32Array;
  base: number;
  happened: boolean;
}

export interface LayerOptions {
  textColumns: number;
  /** Weight decay on the video columns; null leaves video out. */
  videoDecay: number | null;
}

export function zerosLike({ fuse, fuseBias, predict }: Layer): Layer {
  return {
    fuse: new Float32Array(fuse.length),
    fuseBias: fuseBias.map(() => 0),
    predict: predict.map(() => 0),
    predictBias: 0,
  };
}

/** Adds the gradient of the batch's mean log loss to `gradient`. */
export function addGradient(layer: Layer, batch: readonly Case[], gradient: Layer): void {
  for (const { input, base, happened } of batch) {
    const hidden = hiddenOf(layer, input);
    const error = (sigmoid(logitOf(base) + outputOf(layer, hidden)) - Number(happened)) / batch.length;
    gradient.predictBias += error;
    hidden.forEach((value, unit) => {
      const inner = error * (layer.predict[unit] as number) * (1 - value * value);
      (gradient.predict[unit] as number) += error * value;
      (gradient.fuseBias[unit] as number) += inner;
      addScaled(rowOf(gradient, unit), inner, input);
    });
  }
}

/** Moves against `velocity`, which then fades. */
function step(layer: Layer, velocity: Layer, pace: number, { textColumns, videoDecay }: LayerOptions): void {
  layer.predict.forEach((_, unit) => {
    const [weights, speeds] = [rowOf(layer, unit), rowOf(velocity, unit)];
    addScaled(speeds.subarray(0, textColumns), TEXT_DECAY, weights);
    addScaled(speeds.subarray(textColumns), videoDecay ?? 0, weights.subarray(textColumns));
    addScaled(weights, -pace * RATE, speeds);
    addScaled(speeds, MOMENTUM - 1, speeds);
    for (const part of ['predict', 'fuseBias'] as const) {
      (layer[part][unit] as number) -= pace * SMALL_RATE * (velocity[part][unit] as number);
      (velocity[part][unit] as number) *= MOMENTUM;
    }
  });
  layer.predictBias -= pace * SMALL_RATE * velocity.predictBias;
  velocity.predictBias *= MOMENTUM;
}

function* batchesOf(cases: readonly Case[]): Generator<Case[], never> {
  const random = seededRandom(1);
  for (;;) {
    const order = shuffled(cases, random);
    // Equal sizes, so that a last batch of one cannot throw the weights about.
    const size = Math.ceil(order.length / Math.ceil(order.length / BATCH));
    for (let first = 0; first < order.length; first += size) yield order.slice(first, first + size);
  }
}

export function lossesOf(layer: Layer | null, cases: readonly Case[]): number[] {
  return cases.map(({ input, base, happened }) => logLoss(corrected(layer, base, input), happened));
}

/**
 * Gradient descent from W_f = 0, where the answer is the text model's, stopped where the validation loss is
 * lowest. Not Adam: plain descent follows the inputs' strongest directions first, and so memorises last.
 */
export function fitLayer(train: readonly Case[], validation: readonly Case[], options: LayerOptions): Layer {
  const columns = options.videoDecay === null ? options.textColumns : (train[0]?.input.length ?? 0);
  const layer: Layer = {
    fuse: new Float32Array(FIRST_PREDICT.length * columns),
    fuseBias: FIRST_PREDICT.map(() => 0),
    predict: [...FIRST_PREDICT],
    predictBias: 0,
  };
  const velocity = zerosLike(layer);
  const batches = batchesOf(train);
  const steps = Math.min(STEPS_A_ROUND.most, Math.max(STEPS_A_ROUND.least, train.length / BATCH));
  let best = { layer: structuredClone(layer), loss: sum(lossesOf(null, validation)), round: 0 };
  let pace = 1;

  for (let round = 1; round <= MOST_ROUNDS && round <= best.round + PATIENCE; round++) {
    for (let taken = 0; taken < steps; taken++) {
      addGradient(layer, batches.next().value, velocity);
      step(layer, velocity, pace, options);
    }
    // Not d3's sum, which would pass over a NaN.
    const loss = lossesOf(layer, validation).reduce((total, one) => total + one, 0);
    if (loss < best.loss - LEAST_PROGRESS * validation.length)
      best = { layer: structuredClone(layer), loss, round };
    else pace *= SLOW_DOWN;
  }
  return best.layer;
}
