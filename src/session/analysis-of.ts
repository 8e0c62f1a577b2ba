import type { AnalysedGame, Analysis, ModelRecord, SavedGames } from '../game/analysis';
import { LensError } from '../game/errors';
import type { Choices } from '../storage/saved-view';
import type { Job } from './jobs/job.svelte';
import type { OpenGame } from './open-game.svelte';
import { textModeOf, type Results } from './results.svelte';

/** The model, head, mode and thresholds that these choices come to; undefined until the text model is known. */
export function recordOf(results: Results, choices: Choices): ModelRecord | undefined {
  const mode = results.modeOf(choices);
  const [text, answering] = [textModeOf(mode), mode].map((one) => results.predictors[one]?.source());
  if (!text || !answering) return undefined;
  const thresholds = results.thresholdsOf(mode, choices);
  const record = {
    id: text.name,
    sha256: text.id,
    mode,
    thresholds,
    ...(text.moves && { moves: text.moves }),
  };
  return mode === textModeOf(mode) ? record : { ...record, head: { id: answering.id, name: answering.name } };
}

/** The analysis file for these games. It has one mode: the games' own if they share one, and otherwise the user's. */
export async function analyseGames(
  results: Results,
  games: readonly OpenGame[],
  job: Job,
  given?: Choices,
): Promise<Analysis> {
  const { analysisOf, withPredictions } = await import('../analysis/analyse');
  const shared = new Set(games.map(({ choices }) => JSON.stringify(choices))).size === 1;
  const choices = given ?? ((shared && games[0]?.choices) || results.own);
  const analysed: AnalysedGame[] = [];
  const records = new Set<string>();
  for (const open of games) {
    job.report('The file is saved once the model has read every utterance', analysed.length / games.length);
    const predictions = await results.complete(open, job, choices);
    analysed.push(withPredictions(open.game, predictions));
    records.add(JSON.stringify(recordOf(results, choices)));
  }
  const record = recordOf(results, choices);
  if (!record) throw new LensError('There is no game to save.');
  // The model or the head was changed meanwhile.
  if (records.size > 1) return analyseGames(results, games, job, choices);
  const sawNoVideo = record.head && analysed.every(({ utterances }) => utterances.every(({ mode }) => mode));
  if (sawNoVideo) return analyseGames(results, games, job, { ...choices, mode: textModeOf(record.mode) });
  return analysisOf(record, analysed);
}

/** An analysis file that needs no model, so that a person's work can always be taken out. */
export function withoutPredictions(games: readonly OpenGame[]): SavedGames {
  return { format: 'werewolf-lens', version: 1, games: games.map(({ game }) => game) };
}
