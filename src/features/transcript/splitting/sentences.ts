import { countAnnotatedTurns, splitTurns } from '../../../analysis/edits/turns';
import { checkGames } from '../../../formats/limits';
import type { Game } from '../../../game/game';
import { counted } from '../../../game/wording';
import type { Notices, OpenGame } from '../../../session';

const NOTICE = 'sentences';

function withinLimits(game: Game): Game {
  checkGames([game]);
  return game;
}

/** One undo step in each game. */
export function splitIntoSentences(notices: Notices, games: readonly OpenGame[]): void {
  const split = new Map<OpenGame, Game>();
  let [added, whole] = [0, 0];
  for (const open of games) {
    const before = open.game;
    const refusal = open.tryEdit((game) => withinLimits(splitTurns(game)));
    if (refusal) return void notices.show(NOTICE, 'error', refusal);
    if (open.game !== before) split.set(open, open.game);
    added += open.game.utterances.length - before.utterances.length;
    whole += countAnnotatedTurns(open.game);
  }
  const run = (): void => {
    const changed = [...split].filter(([open, game]) => open.game !== game);
    for (const [open, game] of split) if (open.game === game) open.undo();
    if (changed.length === 0) notices.dismiss(NOTICE);
    else notices.show(NOTICE, 'info', 'A game has changed since. Undo its steps there, with Ctrl+Z.');
  };
  const done =
    added > 0
      ? `The turns are split into sentences, which makes ${counted(added, 'more utterance')}.`
      : 'No turn was split.';
  const kept = whole > 0 ? ` Turns with a person’s labels or moves stay whole: ${whole}.` : '';
  notices.show(NOTICE, 'info', done + kept, added > 0 ? { action: { label: 'Undo', run } } : {});
}
