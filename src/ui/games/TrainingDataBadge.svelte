<script lang="ts">
  import type { Split } from '../../dataset/layout';
  import { useLens } from '../state/lens.svelte';
  import { SPLIT_NAMES, splitOf } from './splits';

  const lens = useLens();
  let split = $state<Split | null>(null);

  $effect(() => {
    const open = lens.library.current;
    if (!open) return;
    let wanted = true;
    void splitOf(open).then((found) => wanted && (split = found));
    return () => {
      wanted = false;
      split = null;
    };
  });
</script>

{#if split && lens.text.manifest?.trainingData.includes(split)}
  {const reason = $derived(
    `The text model learnt from this game (${SPLIT_NAMES[split]}), so it does better here than on a new one.`,
  )}
  <span class="badge small" title={reason}>
    In training data<span class="visually-hidden">. {reason}</span>
  </span>
{/if}

<style>
  .badge {
    position: relative;
    padding: 0 0.5em;
    color: var(--warning);
    border: 1px solid;
    border-radius: 1em;
    white-space: nowrap;
  }
</style>
