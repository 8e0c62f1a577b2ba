<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import ScrollingTable from '../../controls/ScrollingTable.svelte';
  import { secondsIn } from '../../formats/transcripts/tables/cell-times';
  import { COLUMN_ROLES, faultInRoles, TIME_UNITS } from '../../formats/transcripts/tables/table';
  import { formatTime } from '../../game/clock';
  import { use } from '../../session';
  import { Intake } from './intake.svelte';

  const ROWS_SHOWN = 7;
  const intake = use(Intake);
  // The dialog is mounted anew for each question.
  const [question] = intake.questions;
  const sheets = $state(structuredClone(question?.preview.sheets ?? []));
  let shown = $state(question?.preview.sheet ?? 0);
  let refusal = $state<string | null>(null);

  const sheet = $derived(sheets[shown]);
  const fault = $derived(sheet ? faultInRoles(sheet.choice.roles) : null);
  const header = $derived(sheet?.rows[sheet.choice.headerRow ?? -1]);
  const rows = $derived(sheet?.rows.slice((sheet.choice.headerRow ?? -1) + 1).slice(0, ROWS_SHOWN) ?? []);

  /** Shows what a time comes to, so that a wrong unit is seen at once. */
  function timeIn(cell: string, column: number): string | null {
    if (!sheet || !['start', 'end'].includes(sheet.choice.roles[column] ?? '')) return null;
    const seconds = secondsIn(cell.trim(), sheet.choice.timeUnit);
    return seconds === null ? null : formatTime(seconds);
  }

  async function read(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (question && sheet) refusal = await intake.answer(question, $state.snapshot(sheet.choice));
  }
</script>

{#if question && sheet}
  <Dialog title="Which column is which?" onclose={() => intake.skip(question)}>
    <form class="stack" onsubmit={read}>
      <p role={question.doubt ? 'alert' : undefined}>{question.doubt ?? question.file.name}</p>
      <div class="row settings">
        {#if sheets.length > 1}
          <label>
            Sheet
            <select bind:value={shown}>
              {#each sheets as { name }, index (index)}<option value={index}>{name}</option>{/each}
            </select>
          </label>
        {/if}
        <label>
          Header
          <select bind:value={sheet.choice.headerRow}>
            <option value={null}>None</option>
            {#each sheet.rows as { line }, index (index)}<option value={index}>Line {line}</option>{/each}
          </select>
        </label>
        <label>
          Times are
          <select bind:value={sheet.choice.timeUnit}>
            {#each Object.entries(TIME_UNITS) as [unit, name] (unit)}<option value={unit}>
                {name}
              </option>{/each}
          </select>
        </label>
      </div>
      <ScrollingTable label="The first rows">
        <thead>
          <tr>
            {#each sheet.choice.roles, column (column)}
              <th scope="col">
                <select aria-label="Column {column + 1}" bind:value={sheet.choice.roles[column]}>
                  {#each Object.entries(COLUMN_ROLES) as [role, name] (role)}<option value={role}>
                      {name}
                    </option>{/each}
                </select>
                <div>{header?.cells[column] || `Column ${column + 1}`}</div>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { cells }, index (index)}
            <tr>
              {#each cells as cell, column (column)}
                <td class={['one-line', { muted: sheet.choice.roles[column] === 'ignore' }]}>
                  {cell}
                  {#if timeIn(cell, column)}<span class="time">→ {timeIn(cell, column)}</span>{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </ScrollingTable>
      <div class="row actions">
        <p role="status">{fault ?? refusal}</p>
        <button type="button" onclick={() => intake.skip(question)}>Cancel</button>
        <button class="primary" disabled={fault !== null || intake.lane.busy}> Read the table </button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  .settings {
    column-gap: 1rem;
  }
  th select {
    width: 9.5rem;
    max-width: none;
    margin-bottom: 0.3rem;
  }
  td {
    max-width: 20rem;
  }
  .time {
    color: var(--accent);
  }
  .actions p {
    flex: 1;
    color: var(--danger);
  }
</style>
