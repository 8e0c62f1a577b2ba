<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { latexOf } from '../../analysis/compare/latex';
  import { methodsOf } from '../../analysis/compare/methods';
  import { MEASURES } from '../../analysis/compare/question';
  import {
    differenceGrid,
    differenceRows,
    groupRow,
    ratesGrid,
    type WideRow,
  } from '../../analysis/compare/tables';
  import * as wording from '../../analysis/compare/wording';
  import { RATES_LEGEND } from '../../charts/legends';
  import { drawRateIntervals } from '../../charts/rate-intervals';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import InTurn from '../../controls/InTurn.svelte';
  import { saveFile } from '../../controls/save-file';
  import { writeGrid, type Grid } from '../../formats/tidy/grid';
  import { nextTurn, use } from '../../session';
  import { LabelTable } from '../library';
  import { Comparing, type Answer } from './comparing.svelte';

  const GROUPS_A_PAGE = 30;

  let { answer }: { answer: Answer } = $props();
  const comparing = use(Comparing);
  const { comparison, labeller, doubts } = $derived(answer);
  const { question, groups, difference } = $derived(comparison);
  const title = $derived(wording.titleOf(question));
  const cautions = $derived(wording.cautionsOf(comparison, doubts));
  const methods = $derived(methodsOf(comparison, labeller));
  const lacksValues = $derived(wording.emptyFactors(comparison).length > 0);
  let wantedFirst = $state(0);
  const first = $derived(wantedFirst < groups.length ? wantedFirst : 0);
  const shown = $derived(groups.slice(first, first + GROUPS_A_PAGE));

  const asRow = ({ name, group, cells }: WideRow) => ({
    name,
    note: group && wording.extentInWords(group),
    cells: cells.map(({ rate, interval }) => ({ text: rate, note: interval || 'no interval' })),
  });
  const save = (name: string, extension: string, text: string): void =>
    saveFile(name, extension, new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'text/plain' }));
  const saveGrid = (name: string, grid: Grid): void => save(name, 'csv', writeGrid(grid));

  /** With the table, in one frame, it would be a long task. */
  function drawInTurn(...given: Parameters<typeof drawRateIntervals>): void {
    const outdated = getAbortSignal();
    void nextTurn().then(() => outdated.aborted || drawRateIntervals(...given));
  }
</script>

{#snippet groupChoice(label: string, keys: string[], side: number)}
  {const others = $derived(
    groups.filter((one) => one.key !== keys[1 - side] && (one.key === keys[side] || shown.includes(one))),
  )}
  <select
    aria-label={label}
    bind:value={() => keys[side] ?? '', (key) => (comparing.pair = keys.with(side, key))}
  >
    {#each others as { key, name } (key)}<option value={key}>{name}</option>{/each}
  </select>
{/snippet}

{#if groups.length === 0}
  <p class="panel muted" role="status">
    Nothing is counted yet. {wording.leftOutInWords(comparison)}
  </p>
{:else}
  <section class="panel stack" aria-label="Rates">
    <div class="row">
      <h3>{title}</h3>
      <span class="small muted grow">In {wording.unitOf(question)}, with 95% intervals</span>
      <button onclick={() => saveGrid(title, ratesGrid([comparison]))}>Save as CSV</button>
      <button onclick={() => save(title, 'tex', latexOf(comparison, cautions))}>Save as LaTeX</button>
    </div>
    <div class="small" role="status">
      <p>
        {wording.extentInWords(comparison)}.
        <b>{wording.labelsInWords(comparison)}</b>
        <span class={comparison.fates.unread ? 'caution' : 'muted'}>
          {wording.leftOutInWords(comparison)}
        </span>
      </p>
      {#if lacksValues}<p><b>Give roles, votes and tags with the button “Roles and tags”, above.</b></p>{/if}
      {#each cautions as caution (caution)}<p class="caution">{caution}</p>{/each}
    </div>
    {#if groups.length > GROUPS_A_PAGE}
      <div class="row small">
        <button disabled={first === 0} onclick={() => (wantedFirst = first - GROUPS_A_PAGE)}>Previous</button>
        <button
          disabled={first + shown.length === groups.length}
          onclick={() => (wantedFirst = first + GROUPS_A_PAGE)}
        >
          Next
        </button>
        Groups {first + 1} to {first + shown.length} of {groups.length}. The saved tables have them all.
      </div>
    {/if}
    <InTurn>
      <LabelTable
        caption={title}
        columns={MEASURES[question.of]}
        rows={shown.map((group) => asRow(groupRow(comparison, group)))}
      />
    </InTurn>
  </section>

  <section class="panel" aria-label="Chart">
    <ChartFrame
      title="Rates and intervals"
      subject="{title}. {wording.extentInWords(comparison)}. {wording.labelsInWords(comparison)}"
      legend={RATES_LEGEND}
      level={3}
      table={() => ratesGrid([comparison])}
    >
      {#snippet children(room)}
        <svg {@attach (svg: SVGSVGElement) => drawInTurn(svg, comparison, shown, room)}></svg>
      {/snippet}
    </ChartFrame>
  </section>

  {#if difference}
    {const keys = $derived([difference.first.key, difference.second.key])}
    <section class="panel stack" aria-label="Difference">
      <div class="row">
        <h3>Difference</h3>
        {@render groupChoice('First group', keys, 0)}
        minus
        {@render groupChoice('Second group', keys, 1)}
        <button class="quiet" onclick={() => (comparing.pair = keys.toReversed())}>Swap</button>
        <span class="small muted grow">In {wording.unitOf(question, true)}</span>
        <button
          aria-label="Save as CSV: the difference"
          onclick={() => saveGrid(`${title} - difference`, differenceGrid([comparison]))}
        >
          Save as CSV
        </button>
      </div>
      <LabelTable
        caption="Difference"
        columns={MEASURES[question.of]}
        rows={differenceRows(comparison).map(asRow)}
      />
    </section>
  {/if}

  <section class="panel stack" aria-label="Methods">
    <div class="row">
      <h3 class="grow">Methods</h3>
      <button onclick={() => save(`${title} - methods`, 'txt', `${methods}\n`)}>Save as text</button>
    </div>
    <p class="methods">{methods}</p>
  </section>
{/if}

<style>
  .grow {
    flex: 1 1 auto;
  }
  select {
    max-width: 15rem;
  }
  .methods {
    max-width: 60rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
