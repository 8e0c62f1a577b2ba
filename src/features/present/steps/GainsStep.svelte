<script lang="ts">
  import { extent, max } from 'd3';
  import { PAPER_AVG_F1, PAPER_LARGEST_DEVIATION } from '../../../analysis/paper-figures';
  import { drawColumns } from '../../../charts/columns';
  import { tenths } from '../../../charts/marks';
  import { MODE_NAMES, MODE_WORDS, MODES } from '../../../game/analysis';
  import Chart from '../Chart.svelte';
  import Slide from '../Slide.svelte';

  const COLOURS = ['color-mix(in oklab, var(--accent) 45%, var(--panel))', 'var(--muted)', 'var(--accent)'];
  const ADDED = MODES.slice(1);
  const sources = Object.entries(PAPER_AVG_F1).map(([source, models]) => ({
    source,
    models: Object.entries(models).map(([model, [base = 0, ...scores]]) => ({
      model,
      base,
      gains: scores.map((score) => score - base),
    })),
  }));
  const gains = sources.flatMap(({ models }) => models.map((model) => model.gains));
  const most = max(gains.flat());

  /** Context comes first, and the next click adds the video. */
  let { part }: { part: number } = $props();
  const shown = $derived(part === 0 ? 1 : ADDED.length);
  const spanOf = (place: number): string =>
    extent(gains, (row) => row[place])
      .map((gain = 0) => tenths(gain))
      .join(' to ');
</script>

<Slide
  title={part === 0 ? `Context adds ${spanOf(0)} points` : `Video adds ${spanOf(1)}, and both ${spanOf(2)}`}
  lead="Gain in average F1 over the line alone, for the paper’s three models"
  credit="The paper’s results, not ours: Lai et al. (2023), Table 3. Runs vary by up to ±{PAPER_LARGEST_DEVIATION} points."
>
  <ul class="row">
    {#each ADDED.slice(0, shown) as mode, place (mode)}
      <li style:border-color={COLOURS[place]}>
        {MODE_WORDS[mode]} <span class="muted">{MODE_NAMES[mode]}</span>
      </li>
    {/each}
  </ul>
  <div class="columns">
    {#each sources as { source, models } (source)}
      {const groups = $derived(
        models.map(({ model, base, gains }) => ({
          label: model,
          note: `from ${tenths(base)}`,
          columns: gains
            .slice(0, shown)
            .map((value, place) => ({ value, text: tenths(value), colour: COLOURS[place] ?? '' })),
        })),
      )}
      <div class="stack tight">
        <Chart
          draw={(svg, room) => drawColumns(svg, { ...room, groups, most, name: `Gains on ${source}` })}
        />
        <h2>{source} games</h2>
      </div>
    {/each}
  </div>
</Slide>

<style>
  ul {
    column-gap: 1.5rem;
  }
  li {
    padding-inline-start: 0.4rem;
    border-inline-start: 1rem solid;
    line-height: 1.2;
  }
  div.columns {
    column-gap: 3rem;
  }
  h2 {
    text-align: center;
  }
</style>
