<script lang="ts">
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';

  let { open }: { open: OpenGame } = $props();
  const { keeping } = useLens();
  const saveState = $derived(keeping.stateOf(open));
</script>

<span class={['small', saveState]} data-saved={saveState}>
  {#if saveState === 'failed'}
    <button class="quiet" title="Try to save again" onclick={() => keeping.retry()}>Not saved</button>
  {:else}
    <span title="Your work saves itself in this browser">{saveState === 'saved' ? 'Saved' : 'Saving'}</span>
  {/if}
</span>

<style>
  [data-saved] {
    min-width: 3.4em;
    color: var(--muted);
    text-align: end;
    white-space: nowrap;
  }
  .saved {
    color: var(--good);
  }
  button {
    padding: 0;
    color: var(--danger);
    font-weight: 650;
  }
</style>
