import type { StoredGame } from '../../storage/saved-work';
import { JournalPage } from '../../storage/work-journal';
import type { UnreadableWork } from '../../storage/work-records';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import { causeOf, type Keeper } from './keeper.svelte';

/** Read at once, because whoever opens a shared link may then take it out of the address. */
export function cameByLink(): boolean {
  return location.hash.length > 1;
}

/** Whatever the user has opened meanwhile stays on the page. */
function showIfFree({ library, intake }: Lens, open: OpenGame, videoName: string | null): void {
  const otherVideo = library.waitingVideo !== null && library.waitingVideo.name !== videoName;
  const busy = library.current !== null || intake.status === 'working';
  library.add([open], { show: !busy && !otherVideo });
}

function report({ notices }: Lens, unreadable: readonly UnreadableWork[]): void {
  const [first] = unreadable;
  if (!first) return;
  const others = unreadable.length > 1 ? ` Nor can ${unreadable.length - 1} more.` : '';
  const text = `The stored game "${first.title}" cannot be opened: ${first.problem}.${others} It is left as it is, under Settings.`;
  notices.show({ key: 'keeping-restore', level: 'warning', text });
}

/** Opens the games that were open at the last visit. `shown` is the key of the one to show, if any. */
export async function restore(lens: Lens, keeper: Keeper, shown: string | null): Promise<void> {
  const add = (opens: OpenGame[]): void => lens.library.add(opens, { show: false });
  const journalled = JournalPage.leftOver();
  for (const { draft, page } of journalled) {
    const open = keeper.reviveJournalled(draft, page);
    if (draft.details.key === shown) showIfFree(lens, open, draft.details.videoName);
    else add([open]);
  }
  try {
    const { summaries, unreadable } = await keeper.work.list();
    const wanted = summaries.filter(({ key, open }) => (open || key === shown) && !keeper.byKey(key));
    const load = async (key: string): Promise<StoredGame[]> => {
      const stored = await keeper.work.load(key);
      if (stored && 'problem' in stored) unreadable.push(stored);
      return stored && 'game' in stored ? [stored] : [];
    };

    // The shown game may since have been replaced by its twin, or deleted, in another tab.
    const toShow = shown !== null && !keeper.byKey(shown);
    const first = toShow ? (wanted.find(({ key }) => key === shown) ?? wanted.at(-1)) : undefined;
    for (const stored of first ? await load(first.key) : []) {
      showIfFree(lens, keeper.reviveStored(stored), stored.summary.videoName);
    }
    const rest: StoredGame[] = [];
    // One at a time: each is then a short task of its own.
    for (const summary of wanted) if (summary !== first) rest.push(...(await load(summary.key)));
    add(rest.map((stored) => keeper.reviveStored(stored)));
    const orderOf = (open: OpenGame): number => keeper.games.get(open)?.details.order ?? Number.MAX_VALUE;
    lens.library.games = lens.library.games.toSorted((one, other) => orderOf(one) - orderOf(other));
    report(lens, unreadable);
  } catch (error) {
    // On a first visit there is nothing to miss, and the first save will say what is wrong.
    if (shown === null) return;
    const text = `Stored work cannot be restored: ${causeOf(error)}.`;
    lens.notices.show({ key: 'keeping-restore', level: 'warning', text });
  }
}
