<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Modal for as long as it is mounted. */
  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;
</script>

<dialog bind:this={dialog} aria-label={title} {onclose} {@attach (element) => element.showModal()}>
  <div class="row spread heading">
    <h2>{title}</h2>
    <button class="quiet" aria-label="Close" onclick={() => dialog.close()}>✕</button>
  </div>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    min-width: min(30rem, 94vw);
    max-width: min(62rem, 94vw);
    padding: 1rem;
    color: var(--ink);
    font-size: 1rem;
    text-align: start;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  dialog::backdrop {
    background: #0009;
  }
  .heading {
    flex-wrap: nowrap;
    margin-bottom: var(--gap);
  }
  h2 {
    font-size: 1.15rem;
  }
</style>
