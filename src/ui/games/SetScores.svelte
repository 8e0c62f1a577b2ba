<script lang="ts">
  import { PAPER_SCORES } from '../../analysis/paper-figures';
  import { MODE_NAMES, MODES } from '../../game/analysis';
  import { STRATEGIES } from '../../game/strategy';
  import { scoresOfTally, sumTallies } from '../../metrics/f1';
  import { useLens } from '../state/lens.svelte';
  import Disagreements from './Disagreements.svelte';
  import type { Entry, GameSet } from './game-set.svelte';
  import LabelTable, { type LabelRow } from './LabelTable.svelte';
  import { counted } from './wording';

  let { set }: { set: GameSet } = $props();
  const lens = useLens();
  const labelled = $derived(set.members.filter(({ counts }) => counts.size));
  const scored = $derived(labelled.filter(({ model }) => model));
  const unseen = $derived(scored.filter((entry) => !set.isTrainingData(entry)));
  const trained = $derived(scored.length - unseen.length);
  const tuned = $derived(unseen.filter(({ split }) => split?.endsWith('/val')).length);

  const textOnly = $derived(
    lens.results.mode.includes('video') ? scored.filter(({ open }) => !open.video).length : 0,
  );

  function rowOf(name: string, entries: Entry[]): LabelRow {
    const tally = sumTallies(entries.flatMap(({ model }) => model?.tally ?? []));
    const { f1, avgF1, jointAccuracy } = scoresOfTally(tally);
    const percent = (share: number): { text: string } => ({ text: (100 * share).toFixed(1) });
    const cells = STRATEGIES.map((strategy) => {
      const neverOccurs = Object.values(tally.confusions[strategy]).every((count) => count === 0);
      return { ...percent(f1[strategy]), note: neverOccurs ? 'no cases' : undefined };
    });
    const note = `${counted(entries.length, 'game')}, ${counted(tally.utterances, 'utterance')}`;
    return { name, note, cells: [...cells, percent(avgF1), percent(jointAccuracy)] };
  }

  const paperRows = PAPER_SCORES.map(({ data, method, table, f1, avgF1, jointAccuracy }) => ({
    name: data,
    note: `Paper's Table ${table}, ${method}`,
    cells: [...f1, avgF1, jointAccuracy].map((score) => ({ text: score.toFixed(1) })),
    quoted: true,
  }));
  const rows = $derived([
    rowOf(`This set, ${MODE_NAMES[lens.results.mode]}`, scored),
    ...(trained && unseen.length ? [rowOf('Without training data', unseen)] : []),
    ...paperRows,
  ]);
</script>

<section class="panel stack" aria-label="The model against people's labels">
  <div class="row">
    <h3>The model against people's labels</h3>
    <select aria-label="Mode" bind:value={lens.results.mode}>
      {#each MODES.filter((mode) => lens.fusion.hasHead || !mode.includes('video')) as mode (mode)}
        <option value={mode}>{MODE_NAMES[mode]}</option>
      {/each}
    </select>
  </div>
  {#if scored.length}
    <LabelTable
      caption="F1 and joint accuracy, in percent"
      columns={[...STRATEGIES, 'Avg F1', 'Joint accuracy']}
      {rows}
    />
    <p class="small">
      <span class={{ trained }}>
        {trained} of {counted(scored.length, 'game')}
        {trained === 1 ? 'was' : 'were'} in the text model's training data{trained
          ? ', which flatters its scores'
          : ''}.
      </span>
      <span class="muted">
        {#if tuned}Validation games ({tuned} here) were used to choose its thresholds.{/if}
        {#if textOnly}Text alone stands in for the {counted(textOnly, 'game')} without a video.{/if}
        {#if lens.results.thresholdsMoved}The thresholds are yours, not the model's own.{/if}
        The paper's figures are comparable only on the same games.
      </span>
    </p>
    <Disagreements {set} entries={scored} />
  {:else if labelled.length}
    <p class="muted">Run the model to score it on the {counted(labelled.length, 'labelled game')}.</p>
  {:else}
    <p class="muted">
      Scores need a person's labels. Open labelled games, or label utterances with the keys 1 to 6.
    </p>
  {/if}
</section>

<style>
  .trained {
    color: var(--warning);
  }
</style>
