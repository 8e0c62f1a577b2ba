<script lang="ts">
  import { agreementOf, labellingsOfSameGame, type Agreement } from '../../analysis/agreement';
  import { PAPER_ALPHAS } from '../../analysis/paper-figures';
  import { STRATEGIES } from '../../game/strategy';
  import type { Entry } from './game-set.svelte';
  import LabelTable, { type LabelRow } from './LabelTable.svelte';
  import { counted } from './wording';

  const MOST_GAMES = 16;

  let { members }: { members: Entry[] } = $props();
  const games = $derived(labellingsOfSameGame(members.map(({ game }) => game)));
  const overall = $derived(agreementOf(games));

  function rowOf(name: string, { compared, alpha }: Agreement, ...notes: string[]): LabelRow {
    const cells = STRATEGIES.map((strategy) => ({ text: alpha[strategy]?.toFixed(2) ?? '–' }));
    return { name, note: [...notes, counted(compared, 'utterance')].join(', '), cells };
  }

  const rows = $derived([
    ...(games.length > 1 ? [rowOf(`All ${games.length} games`, overall)] : []),
    ...games
      .slice(0, MOST_GAMES)
      .map((labellings) =>
        rowOf(labellings[0]?.title ?? '', agreementOf([labellings]), counted(labellings.length, 'labelling')),
      ),
    ...PAPER_ALPHAS.map(({ data, alpha }) => ({
      name: `Paper, ${data}`,
      note: 'Its annotators, Table 2',
      cells: alpha.map((value) => ({ text: value.toFixed(2) })),
      quoted: true,
    })),
  ]);
</script>

<section class="panel stack" aria-label="Agreement between people">
  <h3>Agreement between people</h3>
  {#if games.length}
    <LabelTable caption="Krippendorff's alpha" columns={STRATEGIES} {rows} />
    <p class="small muted">
      Krippendorff's alpha: 1 is full agreement and 0 is chance. A dash marks a label that never varies.
      {#if games.length > MOST_GAMES}Only the first {MOST_GAMES} games have a row of their own.{/if}
    </p>
    {#if overall.reworded}
      <p class="small reworded">
        The wording of {counted(overall.reworded, 'utterance')} differs between labellings. Utterances are matched
        by id: unless the text was edited, check that the files number their lines alike.
      </p>
    {/if}
  {:else}
    <p class="muted">
      Put two or more labellings of the same game in the set to see Krippendorff's alpha for each label.
    </p>
  {/if}
</section>

<style>
  .reworded {
    color: var(--warning);
  }
</style>
