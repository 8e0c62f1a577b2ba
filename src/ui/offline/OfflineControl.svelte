<script lang="ts">
  import { formatBytes } from '../download';
  import { useLens } from '../state/lens.svelte';

  const lens = useLens();
  const loading = import('./offline.svelte').then(({ offlineOf }) => {
    const offline = offlineOf(lens);
    void offline.check();
    return offline;
  });
</script>

<section class="stack" aria-label="Offline use">
  <h3>Offline use</h3>
  {#await loading then offline}
    {const readiness = $derived(offline.readiness)}
    <div class="row">
      <button
        class={{ primary: readiness.kind === 'unprepared' }}
        onclick={() => (readiness.kind === 'preparing' ? offline.cancel() : offline.prepare())}
      >
        {readiness.kind === 'preparing' ? 'Stop preparing' : 'Prepare for offline'}
      </button>
      {#if offline.updateWaiting}
        <button onclick={() => offline.update()}>Update and reload</button>
      {/if}
      {#if readiness.kind === 'preparing'}
        <progress aria-label="Stored so far" value={readiness.loaded} max={readiness.total || 1}></progress>
        {#if readiness.total}
          <span class="small muted">{formatBytes(readiness.loaded)} of {formatBytes(readiness.total)}</span>
        {/if}
      {/if}
    </div>
    <p class="small" role="status">
      {#if readiness.kind === 'ready'}
        <strong class="good">✓ Ready for offline use.</strong>
        The site, its models and the sample are stored and checked ({formatBytes(readiness.bytes)}).
        {#if !readiness.persistent}
          The browser may drop them if the disk fills, so look here again before you travel.
        {/if}
      {:else if readiness.kind === 'unprepared' && readiness.problem}
        <span class="problem">{readiness.problem}</span>
      {:else if readiness.kind === 'unprepared'}
        <span class="muted">
          Stores the site, its models and the sample in this browser, to work with no network.
          {#if readiness.missingBytes}Up to {formatBytes(readiness.missingBytes)} to download.{/if}
        </span>
      {/if}
    </p>
  {:catch}
    <p class="small problem">This part of the page could not be loaded. Check the connection and reload.</p>
  {/await}
</section>

<style>
  p {
    max-width: 36rem;
  }
  .good {
    color: var(--good);
  }
  .problem {
    color: var(--danger);
  }
</style>
