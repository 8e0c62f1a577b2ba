import type { ModelRecord } from '../game/analysis';
import type { CarriedResults } from '../game/carried-results';
import type { Game } from '../game/game';
import { OpenGame } from './open-game.svelte';
import { textModeOf, thresholdsKey } from './results.svelte';

interface Sending {
  model?: ModelRecord | null;
  /** They must have been checked against the game. */
  results?: CarriedResults;
  corrected?: boolean;
  fileName?: string;
  address?: string;
}

/** A game from a link, a bundle or an analysis file. Its sender's mode and thresholds stay with it. */
export function receivedGame(
  game: Game,
  { model, results, corrected, fileName, address }: Sending,
): OpenGame {
  // Where the sender's page does not say, moves, and labels that are not the dataset's, count as corrections.
  const received =
    corrected ?? game.utterances.some(({ labels, givenMoves }) => givenMoves ?? (labels && !game.origin));
  const open = new OpenGame(game, { fileName, address, received });
  if (results) open.carried = { results, game };
  if (!model) return open;
  const { mode, thresholds, head } = model;
  const key = thresholdsKey(mode, mode === textModeOf(mode) ? model.sha256 : head?.id);
  const madeWith = [{ id: model.sha256, name: model.id }, ...(head ? [head] : [])];
  open.choices = { mode, moved: { [key]: thresholds }, madeWith };
  return open;
}
