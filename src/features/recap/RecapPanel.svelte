<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { canShareFile, saveFile, shareFile } from '../../controls/save-file';
  import { isAbort, messageOf } from '../../game/errors';
  import type { Game } from '../../game/game';
  import { inSlices, Library, Results, Settings, use } from '../../session';
  import { obstacleOf } from '../../votes/forecast';
  import { isPredictable, recapOf } from './recap';
  import { recapAsImage, recapAsPage } from './recap-files';
  import RecapSheet from './RecapSheet.svelte';
  import { hearWholeGame, type WholeGame } from './whole-game';

  const FORMATS = [
    { noun: 'image', extension: 'png', type: 'image/png' },
    { noun: 'web page', extension: 'html', type: 'text/html' },
  ] as const;
  type Format = (typeof FORMATS)[number];

  const [library, results, settings] = [use(Library), use(Results), use(Settings)];
  const prefersDark = new MediaQuery('(prefers-color-scheme: dark)');
  const sharable = FORMATS.filter(({ extension, type }) => canShareFile(extension, type));
  const game = $derived(library.current?.game);
  const predictable = $derived(game !== undefined && isPredictable(game, results.predictions));
  let latest = $state.raw<{ game: Game; heard: WholeGame }>();
  /** While new predictions for the same game stream in, the last result stands in. */
  const heard = $derived(predictable && latest && latest.game === game ? latest.heard : null);
  let failure = $state('');
  let panel = $state<HTMLElement>();
  /** A file made now would lack its turning points. */
  const hearing = $derived(predictable && !heard);

  $effect(() => {
    if (!game || !predictable) return;
    const read = { game, predictions: results.predictions };
    const steps = hearWholeGame(read);
    const step = (): boolean => {
      const { done, value } = steps.next();
      if (done) latest = { game: read.game, heard: value };
      return !done;
    };
    void inSlices(step, { signal: getAbortSignal() });
  });

  const advice = $derived.by(() => {
    if (!game) return null;
    const lacksTruth = game.players.some(({ votedFor, endRole }) => votedFor === null || endRole === null);
    return (
      obstacleOf(game) ?? (lacksTruth ? 'Give the true votes and cards under Players to see who won.' : null)
    );
  });

  async function send(
    { noun, extension }: Format,
    deliver: typeof saveFile | typeof shareFile,
  ): Promise<void> {
    const sheet = panel?.querySelector('article');
    if (!game || !sheet) return;
    const [title, theme] = [`Recap of ${game.title}`, settings.theme.value];
    const dark = theme === 'dark' || (theme !== 'light' && prefersDark.current);
    failure = '';
    try {
      const file =
        extension === 'png' ? await recapAsImage(sheet, dark ? 'dark' : 'light') : recapAsPage(sheet, title);
      await deliver(title, extension, file);
    } catch (error) {
      // Closing the share sheet is no failure. A notice would be hidden behind the dialog.
      if (!isAbort(error))
        failure = `The ${noun} could not be ${deliver === saveFile ? 'saved' : 'shared'}: ${messageOf(error)}`;
    }
  }
</script>

{#if game}
  <section class="stack tight" aria-label="Recap" bind:this={panel}>
    <div class="actions">
      {#each sharable as format, place (format)}
        <button class={{ primary: place === 0 }} disabled={hearing} onclick={() => send(format, shareFile)}>
          Share {format.noun}
        </button>
      {/each}
      {#each FORMATS as format, place (format)}
        <button
          class={{ primary: sharable.length + place === 0 }}
          disabled={hearing}
          onclick={() => send(format, saveFile)}
        >
          Save {format.noun}
        </button>
      {/each}
    </div>
    {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
    {#if advice}<p class="muted small">{advice}</p>{/if}
    <div class="sheet" aria-busy={hearing}>
      <RecapSheet
        {game}
        recap={recapOf(game, results.predictions)}
        {heard}
        model={results.predictors.context?.source()?.name}
      />
    </div>
  </section>
{/if}

<style>
  section {
    width: 46rem;
    max-width: 100%;
    margin-inline: auto;
  }
  /* One row however narrow: the words wrap instead. */
  .actions {
    display: flex;
    gap: 0.3rem;
  }
  .sheet {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
