<script lang="ts">
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import type { Prediction } from '../../game/analysis';
  import { NO_STRATEGY } from '../../game/strategy';

  let { prediction }: { prediction: Prediction | undefined } = $props();
</script>

<span class="row predicted">
  {#if prediction}
    <span class="visually-hidden">Predicted:</span>
    {#each prediction.strategies as strategy (strategy)}
      <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
    {:else}
      <span class="muted small">{NO_STRATEGY}</span>
    {/each}
    {#if prediction.mode}<span class="muted small">(text alone)</span>{/if}
  {/if}
</span>

<style>
  .predicted {
    position: relative;
    gap: 0.15rem 0.25rem;
  }
</style>
