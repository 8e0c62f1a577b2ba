<script lang="ts">
  import JobStatus from '../../controls/JobStatus.svelte';
  import { formatBytes } from '../../game/wording';
  import { Keeper, SHIPPED_MODELS, use } from '../../session';
  import { Offline } from './offline.svelte';

  const [keeper, offline] = [use(Keeper), use(Offline)];
  const { lane, readiness, optionalModels } = $derived(offline);
  const optional = SHIPPED_MODELS.filter((model) => model.optional);
  const optionalBytes = optional
    .flatMap(({ files }) => Object.values(files))
    .reduce((sum, { bytes }) => sum + bytes, 0);
  $effect(() => {
    void [keeper.deletions, optionalModels.value];
    if (!lane.busy) void offline.check();
  });
</script>

<section class="stack" aria-label="Offline use">
  <h3>Offline use</h3>
  <div class="row">
    <button
      class={{ primary: readiness.kind === 'unprepared' }}
      disabled={lane.busy}
      onclick={() => offline.prepare()}
    >
      Prepare for offline
    </button>
    {#if optional.length > 0}
      <label class="row">
        <input
          type="checkbox"
          disabled={lane.busy}
          bind:checked={
            () => optionalModels.value === 'with', (on) => (optionalModels.value = on ? 'with' : 'without')
          }
        />
        With {optional.map(({ kind }) => kind).join(' and ')} ({formatBytes(optionalBytes)})
      </label>
    {/if}
    {#if offline.updateWaiting}<button onclick={() => offline.update()}>Update and reload</button>{/if}
  </div>
  <JobStatus {lane} stop="Stop preparing" />
  <p class="small" role="status">
    {#if readiness.kind === 'ready'}
      <strong class="good">✓ Ready for offline use.</strong>
      The site, its models and the sample are stored and checked ({formatBytes(readiness.bytes)}).
      {#if !readiness.persistent}
        The browser may drop them if the disk fills, so look here again before you travel.
      {/if}
    {:else if readiness.kind === 'unprepared' && readiness.problem && !lane.ending}
      <span class="problem">{readiness.problem}</span>
    {:else if readiness.kind === 'unprepared'}
      <span class="muted">
        Stores the site, its models and the sample in this browser, to work with no network.
        {#if readiness.missingBytes}Up to {formatBytes(readiness.missingBytes)} to download.{/if}
      </span>
    {/if}
  </p>
</section>

<style>
  p {
    max-width: 36rem;
  }
  .good {
    color: var(--good);
  }
</style>
