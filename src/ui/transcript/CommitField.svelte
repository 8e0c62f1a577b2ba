<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  /** Hands over what was typed on Enter or on leaving, then shows `value` again, changed or not. */
  let {
    value,
    oncommit,
    ...rest
  }: HTMLInputAttributes & { value: string; oncommit: (typed: string) => void } = $props();
</script>

<input
  {...rest}
  {value}
  autocomplete="off"
  onchange={({ currentTarget }) => {
    const typed = currentTarget.value;
    currentTarget.value = value;
    oncommit(typed);
  }}
  onkeydown={({ key, currentTarget }) => {
    if (key === 'Escape') currentTarget.value = value;
  }}
/>
