<script lang="ts">
  import { untrack } from 'svelte';
  import type { Dataset } from '../../dataset/dataset';
  import { isAbort, messageOf } from '../../game/errors';
  import Dialog from '../controls/Dialog.svelte';
  import { formatBytes } from '../download';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';
  import { datasetChoice } from './dataset-choice.svelte';
  import DatasetPicker from './DatasetPicker.svelte';
  import { showGame } from './show-game';

  let { open, onclose }: { open: OpenGame; onclose: () => void } = $props();
  const lens = useLens();
  let size = $state<number | null>(null);
  /** Null unless it is downloading. */
  let loaded = $state<number | null>(null);
  let fault = $state('');
  let stopper = new AbortController();

  async function openDataset(): Promise<Dataset> {
    return new (await import('../../dataset/dataset')).Dataset(datasetChoice.source);
  }

  $effect(() => {
    void datasetChoice.source;
    const { signal } = (stopper = new AbortController());
    const game = untrack(() => open.game);
    [size, fault] = [null, ''];
    openDataset()
      .then(async (dataset) => (size = await dataset.videoSize(game, signal)))
      // A video that is already kept opens without the network, and a download names its own fault.
      .catch(() => undefined);
    return () => stopper.abort();
  });

  async function watch(): Promise<void> {
    const [wanted, { signal }] = [open, stopper];
    [loaded, fault] = [0, ''];
    try {
      const onProgress = (bytes: number, total: number | null): void =>
        void ([loaded, size] = [bytes, total]);
      wanted.video = await (await openDataset()).video(wanted.game, { signal, onProgress });
      onclose();
      await showGame(lens, wanted);
    } catch (error) {
      if (!isAbort(error)) fault = messageOf(error);
    } finally {
      loaded = null;
    }
  }
</script>

<Dialog title="Watch with the video" {onclose}>
  <div class="stack body">
    <p><b>{open.game.title}</b></p>
    <p>
      {size === null ? 'The video' : `The video is ${formatBytes(size)} and`} comes from {datasetChoice.place}.
      {#if 'url' in datasetChoice.source}
        It is kept in this browser where there is room. If you close this, the download goes on from there
        next time.
      {/if}
    </p>
    {#if fault}<p role="alert">{fault}</p>{/if}
    <div class="row">
      <button class="primary" disabled={loaded !== null} onclick={watch}>Get the video and watch</button>
      {#if loaded !== null}
        {#if size}<progress aria-label="Download" max={size} value={loaded}></progress>{/if}
        <span class="number">{formatBytes(loaded)}</span>
      {/if}
    </div>
    <DatasetPicker disabled={loaded !== null} />
  </div>
</Dialog>

<style>
  .body {
    max-width: 34rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  progress {
    flex: 1;
  }
  [role='alert'] {
    color: var(--danger);
    /* File names hold double spaces. */
    white-space: pre-wrap;
  }
</style>
