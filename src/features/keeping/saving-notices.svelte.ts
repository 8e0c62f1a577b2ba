import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { saveFile } from '../../controls/save-file';
import {
  analyseGames,
  withoutPredictions,
  type Job,
  type Keeper,
  type Needs,
  type OpenGame,
} from '../../session';

export type TellingNeeds = Needs<
  'library' | 'navigation' | 'notices' | 'recordings' | 'results' | 'scheduler'
>;

/** Tells the user what saving needs of them: room, a video to drop again, or a look at an earlier version. */
export function tellOfSaving(needs: TellingNeeds, keeper: Keeper): void {
  const { library, navigation, notices, recordings, results, scheduler } = needs;
  const lane = scheduler.lane({ background: true });
  const cause = $derived(keeper.failed[0]?.problem);
  const atRisk = $derived(keeper.failed.some(({ details }) => details.corrected));

  /** At once, and so with predictions only if they are all there. */
  async function saveUnsaved(job: Job): Promise<void> {
    const games = keeper.unsaved.filter(({ open }) => open.corrected || !atRisk).map(({ open }) => open);
    const isRead = scheduler.status === 'done' && games.every((open) => open === library.current);
    const analysis = isRead ? await analyseGames(results, games, job) : withoutPredictions(games);
    const content = new Blob([JSON.stringify(analysis)], { type: 'application/json' });
    saveFile(games[0]?.game.title ?? 'games', 'lens.json', content);
  }

  async function showCorrected(fresh: OpenGame, key: string): Promise<void> {
    const [{ recording }, corrected] = [fresh, await keeper.reopen(key)];
    if (recording) recordings.give(corrected, recording);
    if (!fresh.corrected) library.close(fresh);
    await navigation.showGame(corrected, navigation.view);
    const run = (): void => {
      notices.dismiss('twin');
      void navigation.showGame(fresh);
    };
    const text = `You have corrected "${corrected.game.title}" before, so that version is shown.`;
    notices.show('twin', 'info', text, { action: { label: 'Open it without the corrections', run } });
  }

  $effect(() => {
    if (!cause) return;
    const text = `Your work is not saved: ${cause}. Save it as a file before you close this tab.`;
    const action = { label: 'Save as a file', run: () => lane.run({ label: 'Saving', work: saveUnsaved }) };
    return notices.show('not-saved', atRisk ? 'error' : 'warning', text, { action });
  });

  $effect(() => {
    const twin = keeper.correctedTwin;
    if (!twin) return;
    const run = (): Promise<void> =>
      lane.run({ label: 'Opening', work: () => showCorrected(twin.of, twin.stored.key) });
    // A link names a moment in its sender's version, so there the user is only asked.
    if (twin.of.fileName !== null) return void untrack(run);
    const text = `You have corrected "${twin.stored.title}" before. That version is kept beside the one just opened.`;
    return notices.show('twin', 'info', text, { action: { label: 'Show the corrected one', run } });
  });

  $effect(() => {
    const awaited = library.current?.awaited;
    if (!awaited || ['address', 'microphone'].includes(awaited.origin.kind)) return;
    const name = awaited.origin.kind === 'bundle' ? awaited.origin.name : awaited.name;
    const orFetch = untrack(() => library.current?.game.origin) ? ', or fetch it from the dataset,' : '';
    const text = `Your work is back. Drop in ${name} again${orFetch} to play it.`;
    return notices.show('awaited-video', 'info', text);
  });

  $effect(() =>
    on(window, 'beforeunload', (event) => {
      if (atRisk || keeper.unsaved.some(({ exposed }) => exposed)) event.preventDefault();
    }),
  );
}
