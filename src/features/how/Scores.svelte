<script lang="ts">
  import { STRATEGY_STYLE } from '../../charts/palette';
  import { MODE_NAMES, type Mode } from '../../game/analysis';
  import { STRATEGIES, type PerStrategy } from '../../game/strategy';
  import { Results, use } from '../../session';

  interface Props {
    mode: Mode;
    probabilities: PerStrategy<number>;
    /** Each bar goes under its name, and they fill their parent's height. */
    tall?: boolean;
  }

  let { mode, probabilities, tall = false }: Props = $props();
  const results = use(Results);
  const thresholds = $derived(results.thresholdsOf(mode));
</script>

<ul class={{ tall }} aria-label="{MODE_NAMES[mode]} probabilities">
  {#each STRATEGIES as strategy (strategy)}
    {const chosen = $derived(probabilities[strategy] >= thresholds[strategy])}
    <li class={{ chosen }}>
      <span>{strategy}</span>
      <span class="track">
        <span
          class="bar"
          style:width="{100 * probabilities[strategy]}%"
          style:background={STRATEGY_STYLE[strategy].colour}
        ></span>
        <span class="threshold" style:left="{100 * thresholds[strategy]}%"></span>
      </span>
      <span class="number">{Math.round(100 * probabilities[strategy])}%</span>
      {#if chosen}<span class="visually-hidden">above its threshold</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    align-self: center;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 10.4rem 1fr 2.6rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.9rem;
    line-height: 1.45;
  }
  .chosen {
    color: var(--ink);
    font-weight: 700;
  }
  .track {
    position: relative;
    height: 0.75rem;
    background: var(--raised);
    border-radius: 2px;
  }
  .bar {
    display: block;
    height: 100%;
    border-radius: 2px;
    transition: width 0.25s;
  }
  .threshold {
    position: absolute;
    inset-block: -2px;
    border-left: 2px solid var(--ink);
  }
  .tall {
    display: grid;
    align-self: stretch;
    align-content: space-between;
    gap: 0.3rem;
    height: 100%;
  }
  .tall li {
    grid-template-columns: 1fr auto;
    font-size: 1rem;
  }
  .tall .track {
    grid-area: 2 / 1 / auto / -1;
  }
</style>
