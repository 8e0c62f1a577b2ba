<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The step's one idea. */
    title?: string;
    /** Under the title. */
    lead?: string;
    /** Whose work it shows. */
    credit?: string;
    children: Snippet;
  }

  let { title, lead, credit, children }: Props = $props();
</script>

<div class="stack slide">
  {#if title}
    <hgroup>
      <h1 class="one-line">{title}</h1>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </hgroup>
  {/if}
  {@render children()}
  {#if credit}<p class="muted">{credit}</p>{/if}
</div>

<style>
  .slide {
    gap: 0.7rem;
    min-height: 0;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 1.75rem;
    line-height: 1.25;
    letter-spacing: -0.01em;
  }
  @media (orientation: portrait) {
    h1 {
      font-size: 1.5rem;
      white-space: normal;
    }
  }
</style>
