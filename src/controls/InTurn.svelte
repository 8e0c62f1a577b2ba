<script lang="ts">
  import type { Snippet } from 'svelte';
  import { turnToMount } from '../session';

  /** Mounts its children in a frame of their own. */
  let { children }: { children: Snippet } = $props();
</script>

{#await turnToMount() then}{@render children()}{/await}
