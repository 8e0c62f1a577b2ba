<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import Lazy from '../controls/Lazy.svelte';

  let open = $state(false);
</script>

<button aria-haspopup="dialog" onclick={() => (open = true)}>Export</button>

{#if open}
  <Dialog title="Save and export" onclose={() => (open = false)}>
    <Lazy load={() => import('./ExportPanel.svelte')} />
  </Dialog>
{/if}
