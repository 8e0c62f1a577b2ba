<script lang="ts">
  import { STRATEGY_STYLE } from '../charts/palette';
  import type { Strategy } from '../game/strategy';

  let { strategy, probability }: { strategy: Strategy; probability?: number } = $props();
</script>

<span
  class="chip"
  style:background={STRATEGY_STYLE[strategy].colour}
  style:color={STRATEGY_STYLE[strategy].ink}
>
  {strategy}
  {#if probability !== undefined}<span class="probability">{Math.round(probability * 100)}%</span>{/if}
</span>

<style>
  .chip {
    display: inline-block;
    padding: 0.05em 0.55em;
    border-radius: 1em;
    font-size: 0.82em;
    font-weight: 650;
    white-space: nowrap;
  }
  .probability {
    font-weight: 450;
    font-variant-numeric: tabular-nums;
  }
</style>
