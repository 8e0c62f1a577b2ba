import { sum } from 'd3';
import { Matrix, solve } from 'ml-matrix';
import { dot, softmax } from './linear';

/** One pick among options, each a row of features. */
export interface Choice {
  options: number[][];
  chosen: number;
  weight?: number;
}

const MOST_STEPS = 100;
const SMALLEST_STEP = 1e-6;

function lossOf(choices: readonly Choice[], penalties: readonly number[], weights: number[]): number {
  const misfit = sum(choices, ({ options, chosen, weight = 1 }) => {
    const probabilities = softmax(options.map((option) => dot(weights, option)));
    return -weight * Math.log(probabilities[chosen] ?? 0);
  });
  return misfit + sum(weights, (weight, index) => ((penalties[index] ?? 0) * weight ** 2) / 2);
}

function addScaled(total: number[], values: readonly number[], scale: number): void {
  if (scale === 0) return;
  for (let index = 0; index < total.length; index++)
    total[index] = (total[index] ?? 0) + scale * (values[index] ?? 0);
}

function newtonStep(choices: readonly Choice[], penalties: readonly number[], weights: number[]): number[] {
  const gradient = weights.map((weight, index) => weight * (penalties[index] ?? 0));
  const hessian = Matrix.diag([...penalties]).to2DArray();
  const addSquare = (values: readonly number[], scale: number): void =>
    hessian.forEach((row, index) => addScaled(row, values, scale * (values[index] ?? 0)));
  for (const { options, chosen, weight = 1 } of choices) {
    const probabilities = softmax(options.map((option) => dot(weights, option)));
    const expected = weights.map(() => 0);
    options.forEach((option, at) => {
      const probability = probabilities[at] ?? 0;
      addScaled(expected, option, probability);
      addScaled(gradient, option, weight * (probability - Number(at === chosen)));
      addSquare(option, weight * probability);
    });
    addSquare(expected, -weight);
  }
  return solve(new Matrix(hessian), Matrix.columnVector(gradient)).to1DArray();
}

/** Conditional logit by Newton's method, with an L2 penalty for each feature. */
export function fitConditionalLogit(choices: readonly Choice[], penalties: readonly number[]): number[] {
  let weights = penalties.map(() => 0);
  let loss = lossOf(choices, penalties, weights);
  for (let count = 0; count < MOST_STEPS; count++) {
    const step = newtonStep(choices, penalties, weights);
    for (let length = 1; ; length /= 2) {
      if (!step.some((part) => Math.abs(part) * length >= SMALLEST_STEP)) return weights;
      const tried = weights.map((weight, index) => weight - length * (step[index] ?? 0));
      const triedLoss = lossOf(choices, penalties, tried);
      if (triedLoss >= loss) continue;
      [weights, loss] = [tried, triedLoss];
      break;
    }
  }
  return weights;
}

/**
 * scikit-learn's `LogisticRegression(C, class_weight={0: 1, 1: positiveWeight})`, whose intercept is not
 * penalised. It is a choice between "no", with every feature zero, and "yes".
 */
export function fitLogisticRegression(
  cases: readonly { values: number[]; happened: boolean }[],
  { C, positiveWeight }: { C: number; positiveWeight: number },
): { intercept: number; weights: number[] } {
  const penalties = [0, ...(cases[0]?.values ?? []).map(() => 1 / C)];
  const no = penalties.map(() => 0);
  const choices = cases.map(({ values, happened }) => ({
    options: [no, [1, ...values]],
    chosen: Number(happened),
    weight: happened ? positiveWeight : 1,
  }));
  const [intercept = 0, ...weights] = fitConditionalLogit(choices, penalties);
  return { intercept, weights };
}
