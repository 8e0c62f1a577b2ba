<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, maxHeight, children }: { label: string; maxHeight?: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div role="region" aria-label={label} tabindex="0" style:overflow="auto" style:max-height={maxHeight}>
  <table aria-label={label} style:width="100%">{@render children()}</table>
</div>
