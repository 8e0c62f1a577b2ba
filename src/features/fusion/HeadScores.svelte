<script lang="ts">
  import { STRATEGY_STYLE } from '../../charts/palette';
  import ScrollingTable from '../../controls/ScrollingTable.svelte';
  import { publishedSourceOf } from '../../fusion/binding';
  import { columnsOf } from '../../fusion/head';
  import type { HeadFile } from '../../fusion/head-file';
  import { PAPER_MODES } from '../../analysis/paper-figures';
  import type { RowScores } from '../../fusion/report';
  import { MODE_NAMES, MODES } from '../../game/analysis';
  import { STRATEGIES } from '../../game/strategy';
  import { counted } from '../../game/wording';

  let { head }: { head: HeadFile } = $props();

  const { report } = $derived(head);
  const columns = $derived([
    ...MODES.map((mode) => ({ name: MODE_NAMES[mode], scores: report.scores[mode] })),
    { name: 'Control', scores: report.scores.withoutVideo },
  ]);
  const usingVideo = $derived(
    STRATEGIES.filter((strategy) => {
      const layer = head.layers[strategy];
      return layer && columnsOf(layer) > head.textModel.embeddingSize;
    }),
  );
  const source = $derived(publishedSourceOf(head));
  const hasAbsent = $derived(STRATEGIES.some((strategy) => report.positives[strategy] === 0));
  const percent = (share: number): string => (100 * share).toFixed(1);
</script>

{#snippet cells(valueOf: (scores: RowScores) => number, colour: string)}
  {#each columns as { name, scores } (name)}
    <td class="number">
      {percent(valueOf(scores))}
      <span class="bar" style:--length={valueOf(scores)} style:--colour={colour}></span>
    </td>
  {/each}
{/snippet}

<p class="verdict">
  {#if usingVideo.length > 0}
    This head uses video for {new Intl.ListFormat('en-GB').format(usingVideo)}.
  {:else}
    Video did not clearly help on the validation games, so this head ignores it.
  {/if}
</p>

<ScrollingTable label="Scores">
  <caption class="muted small">
    F1 on {counted(report.games.test, 'game')} ({report.utterances.test} utterances) used for neither training nor
    validation
  </caption>
  <thead>
    <tr>
      <td></td>
      {#each columns as { name } (name)}<th class="number" scope="col">{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr class="headline">
      <th scope="row">Avg F1</th>{@render cells(({ avgF1 }) => avgF1, 'var(--accent)')}
    </tr>
    {#if report.scores.base.interval}
      <tr class="muted small">
        <th scope="row">95% interval</th>
        {#each columns as { name, scores } (name)}
          <td class="number">{scores.interval?.map((end) => Math.round(100 * end)).join('–')}</td>
        {/each}
      </tr>
    {/if}
    {#if source}
      <tr class="muted small">
        <th scope="row">The paper, with RoBERTa</th>
        {#each MODES as mode (mode)}<td class="number">
            {PAPER_MODES[source][mode].avgF1.toFixed(1)}
          </td>{/each}
        <td></td>
      </tr>
    {/if}
    {#each STRATEGIES as strategy (strategy)}
      <tr>
        <th scope="row">{strategy} <span class="muted small">({report.positives[strategy]})</span></th>
        {@render cells(({ f1 }) => f1[strategy], STRATEGY_STYLE[strategy].colour)}
      </tr>
    {/each}
    <tr>
      <th scope="row">Joint accuracy</th>
      {@render cells(({ jointAccuracy }) => jointAccuracy, 'var(--muted)')}
    </tr>
  </tbody>
</ScrollingTable>

<p class="muted small">
  Trained on {counted(report.games.train, 'game')} ({report.utterances.train} utterances). λ = {head.lambda} and
  the thresholds were chosen on {counted(report.games.validation, 'game')} ({report.utterances.validation}).
  Control is the same head trained without video: what +V gains over it is owed to the picture.
  {#if hasAbsent}A strategy that no test utterance has counts as 0 in Avg F1.{/if}
  {head.notes.join(' ')}
</p>

<style>
  .verdict {
    font-size: 1.15rem;
  }
  tbody th {
    font-weight: 400;
  }
  .number {
    width: 14%;
    white-space: nowrap;
  }
  .headline,
  .headline th {
    font-size: 1.3rem;
    font-weight: 700;
  }
  .bar {
    display: block;
    height: 0.25em;
    border-radius: 1em;
    background: linear-gradient(to right, var(--colour) calc(var(--length) * 100%), var(--raised) 0);
  }
  @media (width < 520px) {
    tr,
    .headline,
    .headline th {
      font-size: 0.85rem;
    }
    th,
    td {
      padding-inline: 0.2rem;
    }
  }
</style>
