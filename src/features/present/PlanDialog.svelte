<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { SECTIONS, type SectionName } from './sections';
  import type { Tour } from './tour.svelte';

  let { tour, onclose, ongo }: { tour: Tour; onclose: () => void; ongo: () => void } = $props();

  function go(section: SectionName): void {
    tour.go({ section, part: 0 });
    ongo();
    onclose();
  }
</script>

<Dialog title="The plan" {onclose}>
  <ol>
    {#each SECTIONS as { name, title, steps } (name)}
      {const count = $derived(steps(tour.material))}
      <li>
        <input
          type="checkbox"
          aria-label="Include: {title}"
          checked={!tour.skipped.has(name)}
          disabled={name === 'title'}
          onchange={() => tour.skipped.toggle(name)}
        />
        <button
          class="quiet"
          aria-current={tour.step.section === name ? 'step' : undefined}
          disabled={count === 0}
          onclick={() => go(name)}
        >
          {title}
          <span class="muted">{count || 'none'}</span>
        </button>
      </li>
    {/each}
  </ol>
  <p class="muted">Untick what you will skip, or choose where to go. <kbd>k</kbd> bookmarks a line.</p>
</Dialog>

<style>
  ol {
    columns: 2 18rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    break-inside: avoid;
  }
  input {
    flex: none;
    width: 1rem;
    height: 1rem;
  }
  button {
    flex: 1;
    display: flex;
    justify-content: space-between;
    gap: 0.6rem;
    text-align: start;
  }
  [aria-current] {
    color: var(--accent);
    font-weight: 650;
  }
</style>
