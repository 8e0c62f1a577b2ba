import { cutEvening, type Cut } from '../../../analysis/evening/cut-evening';
import { areOfOneEvening } from '../../../game/game';
import { messageOf } from '../../../game/errors';
import { counted } from '../../../game/wording';
import { OpenGame, type Keeper, type Needs } from '../../../session';

export type EveningNeeds = Needs<'library' | 'notices' | 'recordings'> & { keeper: Keeper };

const NOTICE = 'evening';
/** For an evening that the browser could not store. */
const cutFrom = new WeakMap<OpenGame, OpenGame>();

/** Puts an evening's games in its place. The evening is closed, and so stays stored as it is. */
export function cutIntoGames(needs: EveningNeeds, evening: OpenGame, cuts: readonly Cut[]): void {
  const { library, notices, recordings, keeper } = needs;
  const { fileName, received, choices, attached } = evening;
  const games = cutEvening(evening.game, cuts, keeper.games.get(evening)?.details.key).map((game) => {
    const open = new OpenGame(game, { fileName, received });
    open.choices = choices;
    recordings.give(open, attached);
    cutFrom.set(open, evening);
    return open;
  });
  const [first] = games;
  if (!first) return;
  library.add(games);
  library.close(evening);
  const leftOut = games.reduce(
    (left, { game }) => left - game.utterances.length,
    evening.game.utterances.length,
  );
  const without = leftOut > 0 ? `, without ${counted(leftOut, 'line')} of chatter` : '';
  const text = `“${evening.game.title}” is now ${counted(games.length, 'game')}${without}.`;
  notices.show(NOTICE, 'info', text, { action: { label: 'Undo', run: () => undoCuts(needs, first) } });
}

/** Not for a game that was cut in another browser, or whose evening has been deleted. */
export async function canUndoCuts({ keeper }: EveningNeeds, part: OpenGame): Promise<boolean> {
  if (cutFrom.has(part)) return true;
  const { summaries } = await keeper.work.list().catch(() => ({ summaries: [] }));
  return summaries.some(({ key }) => key === part.game.evening?.key);
}

/** Brings back the evening that a game was cut from. Games that were corrected since stay open beside it. */
export async function undoCuts(
  { library, notices, recordings, keeper }: EveningNeeds,
  part: OpenGame,
): Promise<void> {
  const evening = await keeper.reopen(part.game.evening?.key ?? '').catch((error: unknown) => {
    const text = `“${part.game.evening?.title}” cannot be brought back. ${messageOf(error)} Open its file again.`;
    return cutFrom.get(part) ?? void notices.show(NOTICE, 'warning', text);
  });
  if (!evening) return;
  notices.dismiss(NOTICE);
  if (part.attached && !evening.recording) recordings.give(evening, part.attached);
  if (!library.games.includes(evening)) library.add([evening]);
  library.current = evening;
  const parts = library.games.filter(({ game }) => areOfOneEvening(game, part.game));
  for (const open of parts) if (!open.corrected) library.close(open);
  const titles = parts.flatMap(({ corrected, game }) => (corrected ? `“${game.title}”` : [])).join(', ');
  if (titles)
    notices.show(
      NOTICE,
      'info',
      `The evening is whole again. Your later corrections stay open beside it, in ${titles}.`,
    );
}
