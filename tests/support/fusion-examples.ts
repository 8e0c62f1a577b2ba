import { randomNormal, range } from 'd3';
import type { Binding } from '../../src/fusion/binding';
import { perUse, type Example } from '../../src/fusion/examples';
import { sigmoid } from '../../src/fusion/head';
import { perStrategy, STRATEGIES } from '../../src/game/strategy';
import { seededRandom } from '../../src/metrics/random';

export const TEXT_FACTS = {
  embeddingSize: 8,
  thresholds: perStrategy(() => 0.4),
  baseThresholds: perStrategy(() => 0.45),
};

export const MADE_UP_BINDING: Binding = {
  textModel: { id: 'made-up-text', sha256: 'a'.repeat(64), contextSha256: 'b'.repeat(64), embeddingSize: 8 },
  encoder: { id: 'made-up-encoder', sha256: 'c'.repeat(64), profile: 'fast', featureSize: 12 },
};

/**
 * Games whose text model is calibrated but unsure, and better with context. The video is noise on a large offset,
 * with a look of its own for each game; `gesture` adds a pattern to it wherever there is an Accusation.
 */
export function madeUpExamples(seed: number, gesture: number, games = { train: 4, validation: 2, test: 5 }) {
  const random = seededRandom(seed);
  const normal = randomNormal.source(random)();
  const inventGame = (): Example[] => {
    const room = range(36).map(() => 50 + 0.5 * normal());
    return range(50).map(() => {
      const words = range(8).map(normal);
      const base = perStrategy((_, place) => sigmoid(1.6 * words[place]! - 1));
      const context = perStrategy((_, place) => sigmoid(2 * words[place]! - 1.2 + 1.2 * normal()));
      const labels = STRATEGIES.filter((strategy) => random() < context[strategy]);
      const shown = labels.includes('Accusation') ? gesture : 0;
      const video = room.map((level, column) => level + normal() + (column % 3 === 0 ? shown : 0));
      return { input: Float32Array.from([...words, ...video]), base, context, labels };
    });
  };
  return perUse((use) => range(games[use]).map(inventGame));
}
