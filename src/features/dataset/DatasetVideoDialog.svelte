<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import JobStatus from '../../controls/JobStatus.svelte';
  import { formatBytes } from '../../game/wording';
  import { use, type OpenGame } from '../../session';
  import { DatasetAccess } from './dataset-access.svelte';
  import DatasetPicker from './DatasetPicker.svelte';

  let { open, onclose }: { open: OpenGame; onclose: () => void } = $props();
  const dataset = use(DatasetAccess);
  const lane = dataset.fetchingVideo;
  let size = $state<number | null>(null);

  $effect(() => {
    const [game, signal] = [untrack(() => open.game), getAbortSignal()];
    void dataset.source;
    size = null;
    dataset
      .connect()
      .then(async (files) => (size = await files.videoSize(game, signal)))
      // A video that is already kept opens without the network, and a download names its own fault.
      .catch(() => undefined);
    return () => {
      lane.cancel();
      lane.forget();
    };
  });

  $effect(() => {
    if (open.recording) onclose();
  });
</script>

<Dialog title="Watch with the video" {onclose}>
  <div class="stack body">
    <p><b>{open.game.title}</b></p>
    <p>
      {size ? `The video is ${formatBytes(size)} and` : 'The video'} comes from {dataset.place}.
      {#if 'url' in dataset.source}
        It is kept in this browser where there is room. If you close this, the download goes on from there
        next time.
      {/if}
    </p>
    <div>
      <button class="primary" disabled={lane.busy} onclick={() => dataset.watch(open)}>
        Get the video and watch
      </button>
    </div>
    <JobStatus {lane} stop="Stop downloading" />
    <DatasetPicker disabled={lane.busy} />
  </div>
</Dialog>

<style>
  .body {
    max-width: 34rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
