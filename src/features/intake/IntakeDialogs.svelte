<script lang="ts">
  import Lazy from '../../controls/Lazy.svelte';
  import { use } from '../../session';
  import { Intake } from './intake.svelte';

  const intake = use(Intake);
  const question = $derived(intake.questions[0]);
</script>

{#if question}
  {#key question}<Lazy load={() => import('./ColumnsDialog.svelte')} />{/key}
{:else if intake.pasting !== null}
  <Lazy load={() => import('./PasteDialog.svelte')} />
{:else if intake.reviewing}
  <Lazy load={() => import('./ReportDialog.svelte')} />
{/if}
