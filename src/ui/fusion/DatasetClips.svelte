<script lang="ts">
  import { untrack } from 'svelte';
  import { formatTime, layOutClock } from '../../game/clock';
  import { clearDownloads, keptDownloadBytes } from '../../storage/downloads';
  import { USES } from '../../strategy/fusion/examples';
  import { formatBytes } from '../download';
  import { datasetChoice } from '../games/dataset-choice.svelte';
  import DatasetPicker from '../games/DatasetPicker.svelte';
  import { rememberSplit } from '../games/splits';
  import { useLens } from '../state/lens.svelte';
  import { OpenGame } from '../state/open-game.svelte';
  import { clipList } from './clip-list.svelte';
  import { chooseClips, faultInUses, seenByTextModel, USE_NAMES, type PlannedGame } from './plan';
  import { training } from './training.svelte';

  const lens = useLens();
  let keptBytes = $state(0);

  const listed = $derived(clipList.listed?.source === datasetChoice.source ? clipList.listed : null);
  const downloads = $derived('url' in datasetChoice.source);
  const clips = $derived(
    listed ? chooseClips(listed.splits, clipList.recipe, Math.max(1, clipList.limit ?? Infinity)) : [],
  );
  const sizes = $derived(clips.map(({ game }) => clipList.sizes.get(game)));
  const measured = $derived(!sizes.includes(undefined));
  const unknown = $derived(sizes.filter((size) => size === null).length);
  const bytes = $derived(sizes.reduce((sum: number, size) => sum + (size ?? 0), 0));
  const seconds = $derived(clips.reduce((sum, { game }) => sum + layOutClock(game).duration, 0));
  const notes = $derived(seenByTextModel(clips, lens.text.manifest?.trainingData ?? []));
  const fault = $derived(faultInUses(clips.map(({ use, game }) => ({ use, title: game.title }))));

  $effect(() => {
    if (!listed) return;
    const [{ dataset }, games, abort] = [listed, clips.map(({ game }) => game), new AbortController()];
    untrack(() => void clipList.measure(dataset, games, abort.signal));
    return () => abort.abort();
  });

  $effect(() => {
    if (!training.progress) void keptDownloadBytes().then((kept) => (keptBytes = kept));
  });

  async function list(): Promise<void> {
    await clipList.list(datasetChoice.source);
    // Its manifest names its training data. If it cannot load, training says so.
    if (clipList.listed) await lens.text.load().catch(() => null);
  }

  function start(): void {
    if (!listed) return;
    const { dataset } = listed;
    const games = clips.map(({ use, split, game }): PlannedGame => {
      const open = new OpenGame(game);
      rememberSplit(open, split);
      return { use, open, video: (transfer) => dataset.videoIfPresent(game, transfer) };
    });
    const name = `Werewolf Among Us, ${games.length} clips`;
    void training.start(lens, { name, games });
  }

  async function deleteDownloads(): Promise<void> {
    await clearDownloads();
    keptBytes = await keptDownloadBytes();
  }
</script>

<p>The YouTube games of <i>Werewolf Among Us</i>, with the labels of the paper’s annotators.</p>
<DatasetPicker onchoose={() => !datasetChoice.isHub && list()} />

{#if listed}
  <fieldset class="stack">
    <legend class="visually-hidden">Games to train on</legend>
    <label>
      <input type="radio" name="recipe" value="unseen" bind:group={clipList.recipe} />
      Train on part of the validation split <span class="muted">(a smaller download)</span>
    </label>
    <label>
      <input type="radio" name="recipe" value="paper" bind:group={clipList.recipe} />
      Train on the training split <span class="muted">(as the paper does)</span>
    </label>
    <label class="row">
      At most <input type="number" min="1" placeholder="all" bind:value={clipList.limit} /> games for each use
    </label>
  </fieldset>
  <p role="status">
    {USES.map((use) => `${USE_NAMES[use]}: ${clips.filter((clip) => clip.use === use).length}`).join(' · ')}.
    About {formatTime(seconds)} of video.
    {#if !measured}
      Finding the size…
    {:else if unknown > 0}
      {downloads ? 'The size is not known for' : 'The folder lacks'}
      {unknown} of the {clips.length} clips.
    {/if}
  </p>
  {#each notes as note (note)}<p class="muted small">{note}</p>{/each}
  <div class="row">
    <button class="primary" disabled={!measured || fault !== null} onclick={start}>
      {#if downloads && measured}
        Download {bytes ? `${unknown ? 'over ' : ''}${formatBytes(bytes)} ` : ''}and train
      {:else}
        Train a head
      {/if}
    </button>
    {#if fault}<span>{fault}</span>{/if}
  </div>
{:else}
  <div class="row">
    <button class="primary" disabled={clipList.listing} onclick={list}>
      {clipList.listing ? 'Listing the games…' : 'List the games'}
    </button>
    {#if downloads}
      <span class="muted small">
        Asks {datasetChoice.place} for transcripts and sizes, not yet for video.
      </span>
    {/if}
  </div>
  {#if clipList.error}<p role="alert">{clipList.error}</p>{/if}
{/if}

{#if keptBytes > 0}
  <p class="row muted small">
    This browser holds {formatBytes(keptBytes)} of clips, which are not downloaded again.
    <button onclick={deleteDownloads}>Delete the clips</button>
  </p>
{/if}

<style>
  fieldset {
    gap: 0.3rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  [type='number'] {
    width: 5rem;
  }
  [role='alert'] {
    color: var(--danger);
  }
</style>
