<script lang="ts" module>
  export interface LabelRow {
    name: string;
    note?: string;
    cells: { text: string; note?: string }[];
    /** Somebody else's figures, for comparison. */
    quoted?: boolean;
  }
</script>

<script lang="ts">
  import { LABELS } from '../../analysis/label-counts';
  import { styleOfLabel } from '../../charts/label-shares';
  import ScrollingTable from '../../controls/ScrollingTable.svelte';

  /** A column that is named after a label gets its colour. */
  let { caption, columns, rows }: { caption: string; columns: readonly string[]; rows: LabelRow[] } =
    $props();
</script>

<ScrollingTable label={caption}>
  <thead>
    <tr>
      <td></td>
      {#each columns as column (column)}
        {const label = $derived(LABELS.find((one) => one === column))}
        <th scope="col" class="number small" style:border-bottom-color={label && styleOfLabel(label).colour}>
          {column}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, note, cells, quoted }, row (row)}
      <tr class={{ muted: quoted }}>
        <th scope="row">{name} <span class="note">{note}</span></th>
        {#each cells as cell, column (column)}
          <td class="number">{cell.text} <span class="note">{cell.note}</span></td>
        {/each}
      </tr>
    {/each}
  </tbody>
</ScrollingTable>

<style>
  th,
  td {
    padding-inline: 0.4rem;
  }
  thead > tr > * {
    vertical-align: bottom;
    border-bottom-width: 4px;
    font-weight: 600;
  }
  tbody th {
    position: sticky;
    left: 0;
    width: 26%;
    min-width: 9rem;
    background: var(--panel);
    font-size: 0.92rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  tbody td {
    white-space: nowrap;
  }
  .muted th {
    font-weight: 450;
  }
  .note {
    display: block;
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
