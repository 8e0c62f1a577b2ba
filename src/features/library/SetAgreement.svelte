<script lang="ts">
  import { sum } from 'd3';
  import {
    agreementOf,
    compareLabellings,
    labellingsOfSameGame,
    type Agreement,
  } from '../../analysis/agreement';
  import { PAPER_ALPHAS } from '../../analysis/paper-figures';
  import { STRATEGIES } from '../../game/strategy';
  import { counted } from '../../game/wording';
  import type { Entry } from './game-set.svelte';
  import LabelTable, { type LabelRow } from './LabelTable.svelte';

  const MOST_GAMES = 16;

  let { members }: { members: Entry[] } = $props();
  const comparisons = $derived(labellingsOfSameGame(members.map(({ game }) => game)).map(compareLabellings));
  const games = $derived(comparisons.filter(({ labellings }) => labellings > 1));
  const copies = $derived(sum(comparisons, (game) => game.copies));
  const nearCopies = $derived(sum(games, (game) => game.nearCopies));
  const overall = $derived(agreementOf(games));

  function rowOf(name: string, { compared, alpha }: Agreement, ...notes: string[]): LabelRow {
    const cells = STRATEGIES.map((strategy) => ({ text: alpha[strategy]?.toFixed(2) ?? '–' }));
    return { name, note: [...notes, counted(compared, 'utterance')].join(', '), cells };
  }

  const rows = $derived([
    ...(games.length > 1 ? [rowOf(`All ${games.length} games`, overall)] : []),
    ...games
      .slice(0, MOST_GAMES)
      .map((game) => rowOf(game.title, agreementOf([game]), counted(game.labellings, 'labelling'))),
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
      {#if overall.alone}Left out: {counted(overall.alone, 'utterance')} with labels in one file only.{/if}
      {#if games.length > MOST_GAMES}Only the first {MOST_GAMES} games have a row of their own.{/if}
    </p>
    {#if overall.reworded || nearCopies}
      <p class="small caution">
        {#if overall.reworded}
          The wording of {counted(overall.reworded, 'utterance')} differs between labellings; those are matched
          by id.
        {/if}
        {#if nearCopies}
          Nearly the same as another: {counted(nearCopies, 'labelling')}. A corrected copy is not a second
          person, and raises alpha.
        {/if}
      </p>
    {/if}
  {:else}
    <p class="muted">
      Put two or more labellings of the same game in the set to see Krippendorff's alpha for each label.
    </p>
  {/if}
  {#if copies}
    <p class="small caution">
      Left out as a copy: {counted(copies, 'labelling')} that never {copies === 1 ? 'differs' : 'differ'} from another.
    </p>
  {/if}
</section>
