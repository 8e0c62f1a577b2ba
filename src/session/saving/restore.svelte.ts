import { untrack } from 'svelte';
import { loadPlace, loadView, savePlace, saveView, type SavedPlace } from '../../storage/saved-view';
import type { StoredGame } from '../../storage/saved-work';
import { localItems } from '../../storage/web-storage';
import { JournalPage } from '../../storage/work-journal';
import type { UnreadableWork } from '../../storage/work-records';
import type { Needs } from '../needs';
import type { OpenGame } from '../open-game.svelte';
import { causeOf, type Keeper } from './keeper.svelte';
import { failedToOpen, markWhileOpening, OPENING_KEY } from './opening-mark.svelte';

type Restoring = Needs<
  'library' | 'navigation' | 'playback' | 'recordings' | 'results' | 'scheduler' | 'notices'
>;

/** Whatever the user has opened meanwhile stays on the page. */
function showIfFree({ library, recordings, scheduler }: Restoring, open: OpenGame): void {
  library.add([open], { show: false });
  const { waiting } = recordings;
  if (waiting && recordings.awaiting(waiting).includes(open)) recordings.give(open, waiting);
  if (!library.current && !recordings.waiting && scheduler.status !== 'working') library.current = open;
}

/** It stays stored, but closed. */
function setAside({ navigation, notices }: Restoring, open: OpenGame): false {
  localItems.remove(OPENING_KEY);
  const text = `"${open.game.title}" did not finish opening last time, so it is set aside. It is still stored, under Settings.`;
  const run = (): void => {
    notices.dismiss('set-aside');
    void navigation.showGame(open);
  };
  notices.show('set-aside', 'warning', text, { action: { label: 'Open it anyway', run } });
  return false;
}

function report({ notices }: Restoring, unreadable: readonly UnreadableWork[]): void {
  const [first] = unreadable;
  if (!first) return;
  const others = unreadable.length > 1 ? ` Nor can ${unreadable.length - 1} more.` : '';
  const text = `The stored game "${first.title}" cannot be opened: ${first.problem}.${others} It is left as it is, under Settings.`;
  notices.show('keeping-restore', 'warning', text);
}

/** Opens the games that were open at the last visit. `shown` is the key of the one to show, if any. */
async function restoreGames(needs: Restoring, keeper: Keeper, shown: string | null): Promise<void> {
  const failed = failedToOpen();
  const isSound = (open: OpenGame): boolean =>
    keeper.games.get(open)?.details.key !== failed || setAside(needs, open);
  const add = (opens: OpenGame[]): void => needs.library.add(opens.filter(isSound), { show: false });
  const journalled = JournalPage.leftOver();
  for (const { draft, page } of journalled) {
    const open = keeper.reviveJournalled(draft, page);
    if (draft.details.key === shown && shown !== failed) showIfFree(needs, open);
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
    const toShow = shown !== null && shown !== failed && !keeper.byKey(shown);
    const first = toShow
      ? (wanted.find(({ key }) => key === shown) ?? wanted.findLast(({ key }) => key !== failed))
      : undefined;
    for (const stored of first ? await load(first.key) : []) {
      showIfFree(needs, keeper.reviveStored(stored));
    }
    const rest: StoredGame[] = [];
    // One at a time: each is then a short task of its own.
    for (const summary of wanted) if (summary !== first) rest.push(...(await load(summary.key)));
    add(rest.map((stored) => keeper.reviveStored(stored)));
    const orderOf = (open: OpenGame): number => keeper.games.get(open)?.details.order ?? Number.MAX_VALUE;
    needs.library.games = needs.library.games.toSorted((one, other) => orderOf(one) - orderOf(other));
    report(needs, unreadable);
  } catch (error) {
    // On a first visit there is nothing to miss, and the first save will say what is wrong.
    if (shown === null) return;
    const text = `Stored work cannot be restored: ${causeOf(error)}.`;
    needs.notices.show('keeping-restore', 'warning', text);
  }
}

/** Puts the playhead and the talk back when the first game is shown, if it is theirs, and stores them from then on. */
function keepPlace(
  { navigation, playback }: Restoring,
  keyOfShown: () => string | null,
  last?: SavedPlace,
): void {
  const goBack = (place: SavedPlace): void => {
    playback.goTo(place);
    if (place.presenting) [navigation.view, navigation.step] = ['present', place.step];
  };
  // Before the views update, so that a hall does not glimpse the game view.
  $effect.pre(() => {
    const [shown, place] = [keyOfShown(), last];
    if (shown === null) return;
    last = undefined;
    if (place?.shown === shown) untrack(() => goBack(place));
  });
  $effect(() => {
    const [shown, { view, step }] = [keyOfShown(), navigation];
    if (shown !== null) savePlace({ shown, ...playback.place, presenting: view === 'present', step });
  });
}

/** Brings back the last visit, and keeps this one's view for the next. Resolves once the games are back. */
export function restore(needs: Restoring, keeper: Keeper): Promise<void> {
  const { library, results } = needs;
  const view = loadView();
  // Read at once, because whoever opens a shared link then takes it out of the address.
  const byLink = location.hash.length > 1;
  let restored = $state(false);
  if (view) results.own = { mode: view.mode, moved: view.moved };
  const shown = $derived((library.current && keeper.games.get(library.current)?.details.key) ?? null);
  markWhileOpening(() => shown);
  keepPlace(needs, () => shown, byLink ? undefined : loadPlace());
  $effect(() => {
    // A link that opened nothing must not make the next visit forget its game.
    if (shown !== null || (restored && !byLink)) saveView({ shown, ...results.own });
  });
  return keeper
    .inTurn(() => restoreGames(needs, keeper, byLink ? null : (view?.shown ?? null)))
    .finally(() => (restored = true));
}
