<script lang="ts">
  import { STRATEGY_STYLE } from '../../../charts/palette';
  import StrategyChip from '../../../controls/StrategyChip.svelte';
  import { STRATEGIES, STRATEGY_MEANINGS } from '../../../game/strategy';
  import { Library, use } from '../../../session';
  import FittedText from '../FittedText.svelte';
  import type { Material } from '../material.svelte';
  import Recording from '../Recording.svelte';
  import Slide from '../Slide.svelte';
  import Speaker from '../Speaker.svelte';
  import Unread from '../Unread.svelte';

  let { material, part }: { material: Material; part: number } = $props();
  const library = use(Library);
  const strategy = $derived(STRATEGIES[part] ?? STRATEGIES[0]);
  const line = $derived(material.examples?.[strategy]);
  const utterance = $derived(material.game?.utterances[line ?? -1]);
  const probability = $derived(material.fromText[line ?? -1]?.probabilities[strategy]);
</script>

<Slide title="Six ways to persuade: {strategy}" lead={STRATEGY_MEANINGS[strategy]}>
  {#if utterance}
    <div class={['columns', library.current?.video ? 'seen' : 'unseen']}>
      <Recording {line} />
      <figure class="stack" style:border-color={STRATEGY_STYLE[strategy].colour}>
        <figcaption class="row large"><Speaker name={utterance.speaker} /></figcaption>
        <FittedText {utterance} largest={library.current?.video ? 1.9 : 3} />
        <p class="row"><StrategyChip {strategy} {probability} /> <span class="muted">model-labelled</span></p>
      </figure>
    </div>
  {:else if material.analysed}
    <p class="large muted none">The model finds no {strategy} in this game, before its ending.</p>
  {:else}
    <Unread />
  {/if}
  <ol aria-label="The six strategies">
    {#each STRATEGIES as one (one)}
      <li aria-current={one === strategy} style:border-color={STRATEGY_STYLE[one].colour}>{one}</li>
    {/each}
  </ol>
</Slide>

<style>
  .columns.seen {
    --columns: 31rem minmax(0, 1fr);
  }
  .columns.unseen {
    --columns: minmax(0, 1fr);
    margin: 1.8rem 4rem;
  }
  figure {
    padding-inline-start: 1rem;
    border-inline-start: 0.3rem solid;
  }
  .none {
    margin: auto;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-top: 0.6rem;
  }
  li {
    flex: auto;
    padding-block: 0.2rem;
    color: var(--muted);
    border-top: 0.2rem solid;
    text-align: center;
  }
  [aria-current='true'] {
    color: var(--ink);
    background: var(--selected);
  }
  @media (orientation: portrait) {
    .columns.unseen {
      margin: 0;
    }
    figure {
      flex: 1;
    }
  }
</style>
