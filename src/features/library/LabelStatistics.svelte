<script lang="ts">
  import {
    averageLength,
    groupCounts,
    GROUPINGS,
    LABELS,
    sumCounts,
    type Group,
  } from '../../analysis/label-counts';
  import { drawLabelShares, labelSharesTable } from '../../charts/label-shares';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { counted, whole } from '../../game/wording';
  import type { GameSet } from './game-set.svelte';
  import LabelTable, { type LabelRow } from './LabelTable.svelte';

  const MOST_GROUPS = 16;
  const WHOSE = { person: "People's labels", model: "The model's labels" };
  const GROUPING_NAMES = { source: 'By source', player: 'By player', role: 'By starting role' };

  let { set }: { set: GameSet } = $props();
  const members = $derived(set.members);
  const whose = $derived(set.whose ?? (members.some(({ counts }) => counts.size) ? 'person' : 'model'));
  const games = $derived(
    members.flatMap(({ game, split, counts: ofPeople, model }) => {
      const counts = whose === 'person' ? ofPeople : model?.counts;
      return counts?.size ? [{ game, split, counts }] : [];
    }),
  );
  const groups = $derived(groupCounts(games, set.grouping));
  const total = $derived(groups.length > 1 ? [{ name: 'All', ...sumCounts(groups) }] : []);
  const shown = $derived([...total, ...groups.slice(0, MOST_GROUPS)]);

  function rowOf(group: Group): LabelRow {
    const cells = LABELS.map((label) => {
      const words = averageLength(group, label);
      return {
        text: whole(group.labels[label].count),
        note: words === null ? '–' : `${words.toFixed(2)} words`,
      };
    });
    return { name: group.name, note: counted(group.utterances, 'utterance'), cells };
  }
</script>

<section class="panel stack" aria-label="Strategies in the set">
  <div class="row">
    {#each ['person', 'model'] as const as one (one)}
      <button aria-pressed={whose === one} onclick={() => (set.whose = one)}>{WHOSE[one]}</button>
    {/each}
    <select aria-label="Grouping" bind:value={set.grouping}>
      {#each GROUPINGS as one (one)}<option value={one}>{GROUPING_NAMES[one]}</option>{/each}
    </select>
    <span class="small muted">
      From {games.length} of {counted(members.length, 'game')}.
      {#if groups.length > MOST_GROUPS}The {MOST_GROUPS} that speak most; “Table” has all {groups.length}.{/if}
    </span>
  </div>
  {#if groups.length}
    {const title = $derived(`Shares of strategies: ${WHOSE[whose].toLowerCase()}`)}
    <ChartFrame
      {title}
      subject="{GROUPING_NAMES[set.grouping]}, from {counted(games.length, 'game')}"
      level={3}
      table={() => labelSharesTable([...total, ...groups])}
    >
      {#snippet children(room)}
        <svg role="img" aria-label={title} {@attach (svg: SVGSVGElement) => drawLabelShares(svg, shown, room)}
        ></svg>
      {/snippet}
    </ChartFrame>
    <h3>Counts and average lengths</h3>
    <LabelTable caption="Counts and average lengths" columns={LABELS} rows={shown.map(rowOf)} />
  {:else if whose === 'person'}
    <p class="muted">
      {members.some(({ accepted }) => accepted)
        ? 'These games have only accepted predictions.'
        : 'Nobody has labelled these games.'}
    </p>
  {:else}
    <p class="muted">The model has not read these games yet.</p>
  {/if}
</section>
