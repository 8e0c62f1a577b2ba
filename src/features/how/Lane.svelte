<script lang="ts">
  import type { Snippet } from 'svelte';
  import { STRATEGY_STYLE } from '../../charts/palette';
  import { MODE_NAMES, type Mode } from '../../game/analysis';
  import { STRATEGIES, type PerStrategy } from '../../game/strategy';
  import { Results, use } from '../../session';

  interface Props {
    mode: Mode;
    title: string;
    input: Snippet;
    middle: Snippet;
    probabilities: PerStrategy<number> | undefined;
    /** Shown while there are no probabilities. */
    instead?: Snippet;
  }

  let { mode, title, input, middle, probabilities, instead }: Props = $props();
  const results = use(Results);
  const thresholds = $derived(results.thresholdsOf(mode));
</script>

<section class="panel" aria-label={MODE_NAMES[mode]}>
  <h3><span class="mode">{MODE_NAMES[mode]}</span> <span class="small muted">{title}</span></h3>
  {@render input()}
  <span class="arrow" aria-hidden="true">→</span>
  {@render middle()}
  <span class="arrow" aria-hidden="true">→</span>
  {#if probabilities}
    <ul aria-label="{MODE_NAMES[mode]} probabilities">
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
  {:else}
    <div class="stack instead small muted">
      {#if instead}{@render instead()}{:else}Waiting for the text model.{/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem 0.7rem;
    padding-inline: 0.9rem;
  }
  .mode {
    color: var(--accent);
    font-size: 1.5rem;
    font-weight: 750;
  }
  h3 .small {
    font-weight: 450;
  }
  .arrow {
    place-self: center;
    color: var(--accent);
    font-size: 1.4rem;
    rotate: 90deg;
  }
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
  .instead {
    align-items: start;
    justify-content: center;
  }
  @media (min-width: 1000px) {
    section {
      grid-template-columns: 5.6rem minmax(0, 3fr) auto minmax(0, 2fr) auto 21rem;
    }
    h3 {
      display: grid;
      align-content: center;
    }
    .arrow {
      rotate: none;
    }
  }
</style>
