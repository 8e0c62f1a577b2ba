<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import { useLens } from '../state/lens.svelte';

  const { library } = useLens();
  let showing = $state(false);
</script>

<button disabled={!library.current} onclick={() => (showing = true)}>Share</button>

{#if showing && library.current}
  <Dialog title="Share this game" onclose={() => (showing = false)}>
    {#await import('./ShareOptions.svelte') then { default: ShareOptions }}
      <ShareOptions open={library.current} />
    {:catch}
      <p role="alert">This part of the page could not be loaded. Check the connection and reload.</p>
    {/await}
  </Dialog>
{/if}
