import { perStrategy } from '../../../src/game/strategy';
import type { Feature, OpenGame, Predictor } from '../../../src/session';

/** Predictors that give every line 0.6. The head answers only for a game's first line, and only with a recording. */
export function madeUpModels(sources: { text: string; head: string | null; down?: boolean }): Feature {
  const predictor = (
    idOf: () => string | null,
    sees: (open: OpenGame, index: number) => boolean,
  ): Predictor => ({
    source: () => {
      const id = idOf();
      return id ? { id, name: `the ${id}`, thresholds: perStrategy(() => 0.5) } : null;
    },
    probabilitiesOf: (open) =>
      open.game.utterances.map((_, index) => (sees(open, index) ? perStrategy(() => 0.6) : undefined)),
    complete: () =>
      sources.down ? Promise.reject(new Error('The model is unreachable.')) : Promise.resolve(),
  });
  const text = predictor(
    () => sources.text,
    () => !sources.down,
  );
  const head = predictor(
    () => sources.head,
    (open, index) => open.recording !== null && index === 0,
  );
  return { predictors: { base: text, context: text, video: head, 'context+video': head } };
}
