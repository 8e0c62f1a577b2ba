<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { onchoose: (files: [File, ...File[]]) => unknown; children: Snippet };

  /** A button that asks for files, or with `webkitdirectory` for a folder. */
  let { onchoose, children, ...attributes }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const [first, ...rest] = input.files ?? [];
    // So that choosing the same again is a change too.
    input.value = '';
    if (first) onchoose([first, ...rest]);
  }
</script>

<button disabled={attributes.disabled} onclick={() => input.click()}>{@render children()}</button>
<input bind:this={input} type="file" hidden {onchange} {...attributes} />
