<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { counted } from '../../game/wording';
  import { use } from '../../session';
  import { omissionsIn, type FileReport } from './file-report';
  import { Intake } from './intake.svelte';
  import LineTable from './LineTable.svelte';

  const intake = use(Intake);

  function summaryOf({ format, games }: FileReport): string {
    const utterances = games.reduce((sum, { game }) => sum + game.utterances.length, 0);
    return `${format} · ${counted(games.length, 'game')} · ${counted(utterances, 'utterance')}`;
  }
</script>

<Dialog title="What was read" onclose={() => (intake.reviewing = null)}>
  {#each intake.reviewing?.refusals ?? [] as refusal, index (index)}<p class="problem">{refusal}</p>{/each}
  {#each intake.reviewing?.reports ?? [] as report (report)}
    <section class="stack">
      <div class="row">
        <h3>{report.file.name}</h3>
        <span class="muted">{summaryOf(report)}</span>
        {#if report.table}<button onclick={() => intake.changeColumns(report)}>Change columns</button>{/if}
      </div>
      {#each [...report.doubts, ...report.warnings] as warning, index (index)}<p class="caution">
          {warning}
        </p>{/each}
      <LineTable caption="{counted(report.leftOut.length, 'line')} left out" lines={report.leftOut} />
      <LineTable caption="Removed from lines that were kept" lines={report.removed} />
      {#if !omissionsIn(report)}<p class="muted">No lines were left out.</p>{/if}
    </section>
  {/each}
</Dialog>

<style>
  h3,
  p {
    overflow-wrap: anywhere;
  }
</style>
