import { sum } from 'd3';
import type { ModelRecord, Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { strategiesAbove } from '../game/strategy';
import { MOST_TARGETS } from '../moves/move-reader';
import { languageWarning } from '../strategy/language';
import { modelRecord } from '../strategy/text-manifest';
import type { TextModel } from '../strategy/text-model';
import type { TextOutput } from '../strategy/text-output';
import type { FoundGame } from './batch';
import { showProgress } from './progress';

export const MODEL_FLAGS = {
  mode: { type: 'string', default: 'context' },
  model: { type: 'string' },
} as const;
export const TEXT_MODES = ['base', 'context'] as const;

/** What the text and move models will do less well in this game. */
export function modelWarnings({ title, players, utterances }: Game, language: string): string[] {
  const texts = utterances.map(({ text }) => text);
  const foreign = languageWarning(texts, language);
  const warnings = foreign ? [`"${title}" ${foreign}`] : [];
  if (players.length > MOST_TARGETS) {
    warnings.push(
      `"${title}" has ${players.length} players, and moves have targets among up to ${MOST_TARGETS}.`,
    );
  }
  return warnings;
}

/** Reads one game at a time, keeps what `keep` makes of it, and then lets the model go. */
export async function labelGames<Kept>(
  model: TextModel,
  mode: (typeof TEXT_MODES)[number],
  found: readonly FoundGame[],
  keep: (game: Game, predictions: Prediction[], outputs: TextOutput[]) => Kept | Promise<Kept>,
): Promise<{ record: ModelRecord; kept: Kept[] }> {
  const record = {
    ...modelRecord(model.manifest, mode),
    moves: model.moves && { id: model.moves.manifest.id },
  };
  const lines = sum(found, ({ game }) => game.utterances.length);
  const kept: Kept[] = [];
  let done = 0;
  for (const { game } of found) {
    showProgress(
      `${Math.floor((100 * done) / (lines || 1))}%, game ${kept.length + 1} of ${found.length}: ${game.title}`,
    );
    const outputs = await model.predict(game.utterances, 0, game.players);
    const predictions = outputs.map(({ [mode]: probabilities, said }) => ({
      probabilities,
      strategies: strategiesAbove(probabilities, record.thresholds),
      ...said,
    }));
    kept.push(await keep(game, predictions, outputs));
    done += game.utterances.length;
  }
  showProgress('');
  await model.dispose();
  return { record, kept };
}
