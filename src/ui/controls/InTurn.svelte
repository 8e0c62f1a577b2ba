<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeTurn } from '../turns';

  /** Mounts its children in a frame of their own. */
  let { children }: { children: Snippet } = $props();
  let due = $state(false);
  takeTurn(() => (due = true));
</script>

{#if due}{@render children()}{/if}
