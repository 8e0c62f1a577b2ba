import { carryOver } from '../../analysis/carry-over';
import type { Needs, OpenGame } from '../../session';

const NOTICE = 'intake-columns';

/** Readies a table's new games, before they are added, to take the place of its old ones. One whose corrections cannot follow stays open. */
export function replaceReading(
  { library, notices, recordings }: Needs<'library' | 'notices' | 'recordings'>,
  replaced: readonly OpenGame[],
  fresh: readonly OpenGame[],
): void {
  const old = replaced.filter((open) => library.games.includes(open));
  const staying: OpenGame[] = [];
  for (const open of old) {
    const heir = fresh.find(({ unedited }) => unedited.title === open.unedited.title);
    const owner = heir ?? fresh[0];
    if (owner && !owner.attached) recordings.give(owner, open.attached);
    const carried = heir && open.corrected && carryOver(open, heir.game);
    if (carried) {
      heir.edit(() => carried);
      library.predecessors.set(heir, open);
    }
    if (carried || !open.corrected) library.close(open);
    else staying.push(open);
  }
  if (old.length === 0) return;

  const asRead = fresh.map(({ game }) => game);
  const undo = (): void => {
    notices.dismiss(NOTICE);
    library.add(old.filter((open) => !library.games.includes(open)));
    // One that has been corrected since stays too.
    for (const [place, open] of fresh.entries()) {
      if (open.game !== asRead[place]) continue;
      const former = library.predecessors.get(open);
      if (former) library.predecessors.set(former, open);
      library.close(open);
    }
    library.current = staying[0] ?? old[0] ?? null;
  };
  const titles = staying.map(({ game }) => `“${game.title}”`).join(', ');
  const text = titles
    ? `The table is read anew, and your corrections do not fit its lines. They stay open beside it, in ${titles}.`
    : `The table is read anew${old.some(({ corrected }) => corrected) ? ', with your corrections' : ''}.`;
  notices.show(NOTICE, titles ? 'warning' : 'info', text, { action: { label: 'Undo', run: undo } });
}
