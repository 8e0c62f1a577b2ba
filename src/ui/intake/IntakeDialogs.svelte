<script lang="ts">
  import Lazy from '../controls/Lazy.svelte';
  import { useLens } from '../state/lens.svelte';

  const { intake } = useLens();
  const question = $derived(intake.questions[0]);
</script>

{#if question}
  {#key question}<Lazy load={() => import('./ColumnsDialog.svelte')} />{/key}
{:else if intake.pasting !== null}
  <Lazy load={() => import('./PasteDialog.svelte')} />
{:else if intake.reviewing}
  <Lazy load={() => import('./ReportDialog.svelte')} />
{/if}
