import { max, sum } from 'd3';

export function dot(weights: readonly number[], values: readonly number[]): number {
  return values.reduce((total, value, index) => total + value * (weights[index] ?? 0), 0);
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function softmax(logits: readonly number[]): number[] {
  const largest = max(logits) ?? 0;
  const odds = logits.map((logit) => Math.exp(logit - largest));
  const total = sum(odds);
  return odds.map((odd) => odd / total);
}
