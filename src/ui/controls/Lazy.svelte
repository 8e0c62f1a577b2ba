<script lang="ts">
  import type { Component } from 'svelte';
  import { holdUntil } from '../turns';

  /** Mounts a component whose code is fetched only now. */
  let { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await holdUntil(load())}
  <p class="muted">Loading…</p>
{:then { default: Loaded }}
  <svelte:boundary onerror={(error) => console.error(error)}>
    <Loaded />
    {#snippet failed(error, reset)}
      <p class="panel" role="alert">
        This view failed ({String(error)}). Your work is unharmed.
        <button onclick={reset}>Try again</button>
      </p>
    {/snippet}
  </svelte:boundary>
{:catch}
  <p class="panel" role="alert">
    This part of the page could not be downloaded. Check the connection, then reload.
  </p>
{/await}
