<script lang="ts">
  import type { ChartTable } from '../charts/chart-table';
  import ScrollingTable from './ScrollingTable.svelte';

  const ROWS_A_PAGE = 200;

  let { caption, table }: { caption: string; table: ChartTable } = $props();
  let wantedPage = $state(0);
  const pages = $derived(Math.max(1, Math.ceil(table.rows.length / ROWS_A_PAGE)));
  const page = $derived(Math.min(wantedPage, pages - 1));
  const first = $derived(page * ROWS_A_PAGE);
  const rows = $derived(table.rows.slice(first, first + ROWS_A_PAGE));
  const numeric = $derived(
    table.columns.map((_, column) => rows.some((row) => typeof row[column] === 'number')),
  );

  function shown(cell: string | number | null | undefined): string {
    if (typeof cell !== 'number') return cell ?? '';
    return Number.isInteger(cell) ? String(cell) : cell.toFixed(3);
  }
</script>

<ScrollingTable label={caption} maxHeight="68vh">
  <thead>
    <tr>
      {#each table.columns as name, column (column)}
        <th scope="col" class={{ number: numeric[column] }}>{name}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [name, ...cells], row (row)}
      <tr>
        <th scope="row" class={{ number: numeric[0] }}>{shown(name)}</th>
        {#each cells as cell, column (column)}
          <td class={{ number: numeric[column + 1] }}>{shown(cell)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</ScrollingTable>
{#if pages > 1}
  <div class="row">
    <button disabled={page === 0} onclick={() => (wantedPage = page - 1)}>Previous</button>
    <button disabled={page === pages - 1} onclick={() => (wantedPage = page + 1)}>Next</button>
    <span class="muted" role="status">Rows {first + 1} to {first + rows.length} of {table.rows.length}</span>
  </div>
{/if}

<style>
  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
  }
  tbody th {
    font-weight: 500;
  }
</style>
