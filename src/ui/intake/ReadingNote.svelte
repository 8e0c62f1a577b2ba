<script lang="ts">
  import { useLens } from '../state/lens.svelte';
  import { hasRemarks, leftOutCount } from './file-report';

  /** Says how the shown game's file was read, long after the notice has gone. */
  const { intake, library } = useLens();
  const report = $derived(library.current && intake.reportOf(library.current));
</script>

{#if report && (report.table || hasRemarks(report))}
  <button
    class="quiet small muted"
    title="Show what was read"
    onclick={() => (intake.reviewing = { reports: [report], refusals: [] })}
  >
    Read as {report.format}{report.leftOut.length > 0 ? `, ${leftOutCount(report)}` : ''}
  </button>
{/if}
