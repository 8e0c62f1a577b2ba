<script lang="ts">
  import type { Prediction } from '../../game/analysis';
  import { NO_STRATEGY } from '../../game/strategy';
  import StrategyChip from '../controls/StrategyChip.svelte';

  let { prediction }: { prediction: Prediction | undefined } = $props();
</script>

<span class="predicted">
  {#if prediction}
    <span class="visually-hidden">Predicted:</span>
    {#each prediction.strategies as strategy (strategy)}
      <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
    {:else}
      <span class="muted small">{NO_STRATEGY}</span>
    {/each}
  {/if}
</span>

<style>
  .predicted {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem 0.25rem;
  }
</style>
