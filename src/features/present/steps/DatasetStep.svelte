<script lang="ts">
  import { sum } from 'd3';
  import { PAPER_DATASET } from '../../../analysis/paper-figures';
  import { drawColumns } from '../../../charts/columns';
  import { STRATEGY_STYLE } from '../../../charts/palette';
  import { STRATEGIES } from '../../../game/strategy';
  import { whole } from '../../../game/wording';
  import Chart from '../Chart.svelte';
  import Slide from '../Slide.svelte';

  const FACTS = [
    ['games', 'games'],
    ['hours', 'hours of video'],
    ['utterances', 'labelled lines'],
  ] as const;
  const groups = STRATEGIES.map((label, place) => {
    const value = sum(PAPER_DATASET, ({ counts }) => counts[place]);
    return { label, columns: [{ value, text: whole(value), colour: STRATEGY_STYLE[label].colour }] };
  });
</script>

<Slide
  title="Real games, labelled line by line"
  credit="Lai et al. (2023), Table 2: games from YouTube and Ego4D, labelled by three annotators."
>
  <ul class="row">
    {#each FACTS as [fact, noun] (fact)}
      <li><span class="huge">{whole(sum(PAPER_DATASET, (source) => source[fact]))}</span> {noun}</li>
    {/each}
  </ul>
  <Chart draw={(svg, room) => drawColumns(svg, { ...room, groups, name: 'Lines with each strategy' })} />
</Slide>

<style>
  ul {
    column-gap: 2.5rem;
  }
  .huge {
    color: var(--accent);
  }
</style>
