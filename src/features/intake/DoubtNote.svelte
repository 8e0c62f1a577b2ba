<script lang="ts">
  import ScrollingTable from '../../controls/ScrollingTable.svelte';
  import { formatTime } from '../../game/clock';
  import { counted } from '../../game/wording';
  import { Library, use } from '../../session';
  import { omissionsIn, type FileReport } from './file-report';
  import { Intake } from './intake.svelte';

  const LINES_SHOWN = 3;
  const [intake, library] = [use(Intake), use(Library)];
  const open = $derived(library.current);
  const report = $derived(open && intake.reports.get(open));

  function close({ games }: FileReport): void {
    for (const game of games) library.close(game);
  }
</script>

{#if open && report && report.doubts.length > 0 && !intake.believed.has(report)}
  <section class="panel stack tight" aria-label="Was this read rightly?">
    <div role="status">
      <h2>Was this read rightly?</h2>
      {#each report.doubts as doubt (doubt)}<p class="caution">{doubt}</p>{/each}
    </div>
    <p class="muted small">
      {report.file.name} was read as {report.format}, with {counted(
        open.game.utterances.length,
        'utterance',
      )}. It begins:
    </p>
    <ScrollingTable label="The first utterances, as read">
      <thead><tr><th>Time</th><th>Speaker</th><th>Text</th></tr></thead>
      <tbody>
        {#each open.game.utterances.slice(0, LINES_SHOWN) as { id, start, speaker, text } (id)}
          <tr>
            <td>{start === null ? 'None' : formatTime(start)}</td>
            <td class="one-line speaker">{speaker ?? 'Unknown'}</td>
            <td class="one-line text">{text.slice(0, 300)}</td>
          </tr>
        {/each}
      </tbody>
    </ScrollingTable>
    <div class="row">
      <button onclick={() => intake.believed.add(report)}>Yes, keep it</button>
      {#if report.table}<button onclick={() => intake.changeColumns(report)}>Change columns</button>{/if}
      {#if omissionsIn(report)}
        <button onclick={() => (intake.reviewing = { reports: [report], refusals: [] })}>
          Show what is missing
        </button>
      {/if}
      <button onclick={() => close(report)}>No, close it</button>
    </div>
  </section>
{/if}

<style>
  section {
    border-color: var(--warning);
    overflow-wrap: anywhere;
  }
  th,
  td {
    white-space: nowrap;
  }
  .speaker {
    max-width: 10rem;
  }
  .text {
    width: 100%;
    max-width: 0;
  }
</style>
