<script lang="ts">
  import { HUB_PAGE } from '../../dataset/layout';
  import { clearDownloads, keptDownloadBytes, onDownloadsChange } from '../../storage/downloads';
  import { formatBytes } from '../download';
  import type { DatasetOpener } from './dataset-opener.svelte';
  import DatasetPicker from './DatasetPicker.svelte';

  let { opener }: { opener: DatasetOpener } = $props();
  let keptBytes = $state(0);
  const measure = async (): Promise<number> => (keptBytes = await keptDownloadBytes());
  void measure();
  $effect(() => onDownloadsChange(measure));
</script>

<section class="panel stack" aria-label="The public dataset">
  <div class="row">
    {#if opener.progress === null}
      <button class="primary" onclick={() => opener.open()}>Open the public dataset</button>
    {:else}
      <button onclick={() => opener.cancel()}>Stop opening</button>
      <progress aria-label="Opening the dataset" value={opener.progress}></progress>
    {/if}
  </div>
  {#if opener.outcome}
    {const { failed, text } = $derived(opener.outcome)}
    <p class={['small', { failed }]} role={failed ? 'alert' : 'status'}>{text}</p>
  {/if}
  <DatasetPicker disabled={opener.progress !== null} onchoose={() => opener.open()} />
  <p class="small muted">
    <a href={HUB_PAGE} target="_blank" rel="noreferrer">Werewolf Among Us</a> (Lai et al., 2023; Apache-2.0), labelled
    by the paper's annotators. Its authors ask that it not be used for deception, impersonation, mockery, discrimination,
    manipulation, harassment or hate speech.
  </p>
  {#if keptBytes}
    <p class="row small">
      <span class="muted">{formatBytes(keptBytes)} of its videos are kept in this browser.</span>
      <button onclick={clearDownloads}>Delete kept videos</button>
    </p>
  {/if}
</section>

<style>
  section {
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }
  progress {
    flex: 1;
  }
  .failed {
    color: var(--danger);
  }
</style>
