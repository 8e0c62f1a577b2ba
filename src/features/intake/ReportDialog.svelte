<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { counted } from '../../game/wording';
  import { use } from '../../session';
  import { leftOutCount, type FileReport } from './file-report';
  import { Intake } from './intake.svelte';

  const LINES_AT_A_TIME = 100;
  const intake = use(Intake);
  let linesShown = $state(LINES_AT_A_TIME);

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
      {#each report.warnings as warning, index (index)}<p class="caution">{warning}</p>{/each}
      {#if report.leftOut.length > 0}
        <table>
          <caption>{leftOutCount(report)}</caption>
          <thead><tr><th class="number">Line</th><th>Text</th><th>Why</th></tr></thead>
          <tbody>
            {#each report.leftOut.slice(0, linesShown) as { line, text, reason }, index (index)}
              <tr>
                <td class="number">{line}</td><td class="text">{text}</td><td class="muted">{reason}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if report.leftOut.length > linesShown}
          <p><button onclick={() => (linesShown += LINES_AT_A_TIME)}>Show more</button></p>
        {/if}
      {:else}
        <p class="muted">No lines were left out.</p>
      {/if}
    </section>
  {/each}
</Dialog>

<style>
  h3,
  p,
  .text {
    overflow-wrap: anywhere;
  }
</style>
