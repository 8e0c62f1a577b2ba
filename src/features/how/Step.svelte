<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One box of the diagram. `about` says what happens in it. */
  let { title, about, children }: { title: string; about: string; children: Snippet } = $props();
</script>

<div class="stack step" role="group" aria-label={title}>
  <h4>{title}</h4>
  <p class="small muted">{about}</p>
  <div class="content">{@render children()}</div>
</div>

<style>
  .step {
    gap: 0;
    min-width: 0;
  }
  h4 {
    font-weight: 650;
  }
  .content {
    margin-block: auto;
    padding-top: 0.35rem;
  }
</style>
