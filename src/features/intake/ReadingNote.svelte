<script lang="ts">
  import { Library, use } from '../../session';
  import { hasRemarks, omissionsIn } from './file-report';
  import { Intake } from './intake.svelte';

  /** Says how the shown game's file was read, long after the notice has gone. */
  const [intake, library] = [use(Intake), use(Library)];
  const report = $derived(library.current && intake.reports.get(library.current));
</script>

{#if report && (report.table || hasRemarks(report))}
  <button
    class="quiet small muted"
    title="Show what was read"
    onclick={() => (intake.reviewing = { reports: [report], refusals: [] })}
  >
    Read as {report.format}{omissionsIn(report) && `, ${omissionsIn(report)}`}
  </button>
{/if}
