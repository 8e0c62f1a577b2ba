<script lang="ts">
  import type { Component } from 'svelte';
  import { Registry, turnToMount, use, type Part } from '../session';

  /** Mounts a component whose code is fetched only now, in a frame of its own. */
  let { load, props, slot }: Pick<Part, 'load'> & Partial<Part> = $props();
  const registry = use(Registry);
  /** The header is on the first screen, which must not pay for the views' state. */
  const viewState = (): unknown => slot === 'header' || registry.makeViewState();
  const loading = $derived(turnToMount(Promise.all([load(), viewState()])));
</script>

{#await loading}
  {#if !slot}<p class="muted">Loading…</p>{/if}
{:then [module]}
  {const Loaded = $derived(module.default as Component)}
  <svelte:boundary onerror={(error) => console.error(error)}>
    <Loaded {...props} />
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
