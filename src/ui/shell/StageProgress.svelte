<script lang="ts">
  import { useLens } from '../state/lens.svelte';

  const lens = useLens();
  const working = $derived(lens.stages.filter(({ status }) => status === 'working'));
  const stopped = $derived([lens.text, lens.video].filter(({ status }) => status === 'idle'));
  const progress = $derived(working.map((stage) => stage.progress).find(Boolean));
</script>

<div class="progress small">
  {#if working.length > 0}
    <label>
      <span>{progress?.label ?? 'Working'}</span>
      {#if typeof progress?.fraction === 'number'}
        <progress value={progress.fraction}></progress>
      {:else}
        <progress></progress>
      {/if}
    </label>
    <button onclick={() => working.forEach((stage) => stage.cancel())}>Cancel</button>
  {:else if stopped.length > 0}
    <span class="muted">Stopped</span>
    <button onclick={() => stopped.forEach((stage) => stage.resume())}>Resume</button>
  {/if}
</div>

<style>
  .progress {
    flex: 1 1 0;
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.5rem;
    min-width: 0;
  }
  .progress:has(button) {
    min-width: 12rem;
  }
  label {
    flex: 0 1 20rem;
    display: grid;
    min-width: 0;
  }
  label span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  progress {
    width: 100%;
    height: 0.6rem;
  }
</style>
