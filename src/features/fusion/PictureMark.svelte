<script lang="ts">
  import { use } from '../../session';
  import { PictureChanges } from './picture-changes.svelte';

  /** Marks a line whose labels the picture changed. In a list, only the selected line's takes the focus. */
  let { index, focusable = true }: { index: number; focusable?: boolean } = $props();
  const changes = use(PictureChanges);
</script>

{#if changes.answers[index]?.changed.length}
  <button class="small" tabindex={focusable ? 0 : -1} onclick={() => changes.compare(index)}>
    <svg viewBox="0 0 20 12" aria-hidden="true">
      <path d="M1 6q9-10 18 0q-9 10-18 0z" />
      <circle cx="10" cy="6" r="2.5" />
    </svg>
    Changed by the picture
  </button>
{/if}

<style>
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding: 0 0.5em;
    color: var(--accent);
    background: var(--panel);
    border-color: var(--accent);
    border-radius: 1em;
    white-space: nowrap;
  }
  svg {
    width: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  circle {
    fill: currentColor;
  }
</style>
