<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MODE_NAMES, type Mode } from '../../game/analysis';
  import type { PerStrategy } from '../../game/strategy';
  import Scores from './Scores.svelte';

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
</script>

<section class="panel" aria-label={MODE_NAMES[mode]}>
  <h3><span class="mode">{MODE_NAMES[mode]}</span> <span class="small muted">{title}</span></h3>
  {@render input()}
  <span class="arrow" aria-hidden="true">→</span>
  {@render middle()}
  <span class="arrow" aria-hidden="true">→</span>
  {#if probabilities}
    <Scores {mode} {probabilities} />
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
