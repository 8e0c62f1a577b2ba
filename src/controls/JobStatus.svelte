<script lang="ts">
  import type { Lane } from '../session';

  /** A lane's progress with the way to stop it, or how its last job ended. `stop` names the button. */
  let { lane, stop }: { lane: Lane; stop: string } = $props();
  const { progress, ending } = $derived(lane);
  $effect(() => lane.watch());
</script>

{#if progress}
  <div class="row">
    {#if progress.fraction === null}
      <progress aria-label={progress.label}></progress>
    {:else}
      <progress aria-label={progress.label} value={progress.fraction}></progress>
    {/if}
    <span class="small">{progress.label}</span>
    <button onclick={() => lane.cancel()}>{stop}</button>
  </div>
{:else if ending?.status === 'error'}
  <p class="small problem" role="alert">{ending.text}</p>
{:else if ending?.text}
  <p class="small" role="status">{ending.text}</p>
{/if}
