<script lang="ts">
  import { Scheduler, use } from '../session';

  const scheduler = use(Scheduler);
  const { progress } = $derived(scheduler);
</script>

<div class="progress small">
  {#if progress}
    <label>
      <span class="one-line" title={progress.label}>{progress.label}</span>
      {#if progress.fraction !== null}
        <progress value={progress.fraction}></progress>
      {:else}
        <progress></progress>
      {/if}
    </label>
    <button onclick={() => scheduler.cancel()}>Cancel</button>
  {:else if scheduler.canResume}
    <span class="muted">Stopped</span>
    <button onclick={() => scheduler.resume()}>Resume</button>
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
    min-width: 10rem;
  }
  label {
    flex: 0 1 20rem;
    display: grid;
    min-width: 0;
  }
  progress {
    width: 100%;
    height: 0.6rem;
  }
</style>
