import type { ModelRecord } from '../game/analysis';
import type { Game } from '../game/game';
import { OpenGame } from './open-game.svelte';
import { textModeOf, thresholdsKey } from './results.svelte';

/** A game from a link, a bundle or an analysis file. Its sender's mode and thresholds stay with it. */
export function receivedGame(
  game: Game,
  { model, corrected, fileName }: { model?: ModelRecord | null; corrected?: boolean; fileName?: string },
): OpenGame {
  // Where the sender's page does not say, moves, and labels that are not the dataset's, count as corrections.
  const received =
    corrected ?? game.utterances.some(({ labels, givenMoves }) => givenMoves ?? (labels && !game.origin));
  const open = new OpenGame(game, { fileName, received });
  if (!model) return open;
  const { mode, thresholds, head } = model;
  const key = thresholdsKey(mode, mode === textModeOf(mode) ? model.sha256 : head?.id);
  const madeWith = [{ id: model.sha256, name: model.id }, ...(head ? [head] : [])];
  open.choices = { mode, moved: { [key]: thresholds }, madeWith };
  return open;
}
