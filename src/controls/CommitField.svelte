<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { keepTyping } from './keep-typing';

  /**
   * Hands over what was typed on Enter or on leaving, then shows `value` again, changed or not.
   * Mount it anew for each game, and let `oncommit` hold on to that game: it may be called after the game is left.
   */
  let {
    value,
    oncommit,
    ...rest
  }: HTMLInputAttributes & { value: string; oncommit: (typed: string) => void } = $props();
  let typed = $state<string | null>(null);

  function commit(): void {
    const given = typed;
    typed = null;
    if (given !== null && given !== value) oncommit(given);
  }
</script>

<input
  {...rest}
  autocomplete="off"
  data-undoable={typed === null || undefined}
  oninput={({ currentTarget }) => (typed = currentTarget.validity.badInput ? value : currentTarget.value)}
  onchange={commit}
  onkeydown={({ key }) => key === 'Escape' && (typed = null)}
  {@attach (input) => void (typed === null && (input.value = value))}
  {@attach keepTyping(commit, () => typed !== null)}
/>
