<script lang="ts">
  import { sum } from 'd3';
  import { PAPER_SCORES } from '../../analysis/paper-figures';
  import { MODE_NAMES, MODES } from '../../game/analysis';
  import { STRATEGIES } from '../../game/strategy';
  import { counted } from '../../game/wording';
  import { scoresOfTally, sumTallies } from '../../metrics/f1';
  import { Results, use } from '../../session';
  import { FusionState } from '../fusion';
  import Disagreements from './Disagreements.svelte';
  import type { Entry, GameSet } from './game-set.svelte';
  import LabelTable, { type LabelRow } from './LabelTable.svelte';

  let { set }: { set: GameSet } = $props();
  const [fusion, results] = [use(FusionState), use(Results)];
  const labelled = $derived(set.members.filter(({ counts }) => counts.size));
  const scored = $derived(labelled.filter(({ model }) => model));
  const unseen = $derived(scored.filter((entry) => !set.isTrainingData(entry)));
  const trained = $derived(scored.filter((entry) => set.seenByTextModel(entry)).length);
  const seenByHead = $derived(scored.filter(({ model }) => model?.seenByHead).length);
  const head = $derived(results.mode.includes('video') ? fusion.active?.head : null);
  const tuned = $derived(unseen.filter(({ split }) => split?.endsWith('/val')).length);
  const textOnly = $derived(sum(scored, ({ model }) => model?.textOnly));
  const accepted = $derived(sum(set.members, (entry) => entry.accepted));
  const acceptedScored = $derived(scored.some((entry) => entry.accepted));

  function rowOf(name: string, entries: Entry[], { withAccepted = false } = {}): LabelRow {
    const tally = sumTallies(
      entries.flatMap(({ model }) =>
        model ? [model.tally, ...(withAccepted ? [model.acceptedTally] : [])] : [],
      ),
    );
    const { f1, avgF1, jointAccuracy } = scoresOfTally(tally);
    const percent = (share: number): { text: string } => ({ text: (100 * share).toFixed(1) });
    const cells = STRATEGIES.map((strategy) => {
      const neverOccurs = Object.values(tally.confusions[strategy]).every((count) => count === 0);
      return { ...percent(f1[strategy]), note: neverOccurs ? 'no cases' : undefined };
    });
    const corrected = entries.filter((entry) => entry.corrected).length;
    const games = `${counted(entries.length, 'game')}${corrected ? ` (${corrected} corrected)` : ''}`;
    const note = `${games}, ${counted(tally.utterances, 'utterance')}`;
    return { name, note, cells: [...cells, percent(avgF1), percent(jointAccuracy)] };
  }

  const paperRows = PAPER_SCORES.map(({ data, method, table, f1, avgF1, jointAccuracy }) => ({
    name: data,
    note: `Paper's Table ${table}, ${method}`,
    cells: [...f1, avgF1, jointAccuracy].map((score) => ({ text: score.toFixed(1) })),
    quoted: true,
  }));
  const extent = $derived(
    scored.length < labelled.length
      ? `Only ${scored.length} of ${labelled.length} labelled games`
      : 'This set',
  );
  const rows = $derived([
    rowOf(`${extent}, ${MODE_NAMES[results.mode]}`, scored),
    ...(unseen.length && unseen.length < scored.length ? [rowOf('Without training data', unseen)] : []),
    ...(acceptedScored ? [rowOf('With accepted predictions', scored, { withAccepted: true })] : []),
    ...paperRows,
  ]);
</script>

<section class="panel stack" aria-label="The model against people's labels">
  <div class="row">
    <h3>The model against people's labels</h3>
    <select aria-label="Mode" bind:value={results.mode}>
      {#each MODES.filter((mode) => results.offers(mode)) as mode (mode)}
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
      <span class={{ caution: trained }}>
        {trained} of {counted(scored.length, 'game')}
        {trained === 1 ? 'was' : 'were'} in the text model's training data{trained
          ? ', which flatters its scores'
          : ''}.
      </span>
      <span class="caution">
        {#if seenByHead}
          The fusion head learnt from {seenByHead} of {counted(scored.length, 'game')}, which flatters it.
        {:else if head && !head.learntFrom}
          This fusion head does not record its games. If it learnt from any of these, that flatters it.
        {/if}
        {#if acceptedScored}
          Counting accepted predictions flatters the model. Leaving them out wrongs it, if only its mistakes
          were labelled.
        {/if}
      </span>
      <span class="muted">
        {#if tuned}Validation games ({tuned} here) were used to choose its thresholds.{/if}
        {#if textOnly}Text alone stands in for the {counted(textOnly, 'utterance')} without video.{/if}
        {#if results.thresholdsMoved}The thresholds are yours, not the model's own.{/if}
        The paper's figures are comparable only on the same games.
      </span>
    </p>
    <Disagreements {set} entries={scored} />
  {:else if labelled.length}
    <p class="muted">Run the model to score it on the {counted(labelled.length, 'labelled game')}.</p>
  {:else if accepted}
    <p class="muted">
      Every label here is an accepted prediction, and the model cannot be scored against itself. Label
      utterances with the keys 1 to 6.
    </p>
  {:else}
    <p class="muted">
      Scores need a person's labels. Open labelled games, or label utterances with the keys 1 to 6.
    </p>
  {/if}
</section>
