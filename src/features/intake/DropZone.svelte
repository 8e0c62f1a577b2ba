<script lang="ts">
  import { use } from '../../session';
  import { droppedFiles } from './dropped-files';
  import { Intake } from './intake.svelte';

  const intake = use(Intake);
  // Entering a child fires before leaving its parent, so a count tells when a drag has left the page.
  let depth = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent): void {
    depth = 0;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    void intake.openFiles(droppedFiles(event.dataTransfer));
  }

  function paste(event: ClipboardEvent): void {
    if (event.target instanceof Element && event.target.closest('input, textarea, dialog')) return;
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain');
    if (text?.trim()) intake.askForText(text);
    else if (files.length > 0) void intake.openFiles(files);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={drop}
  onpaste={paste}
/>

{#if depth > 0}<div aria-hidden="true">Drop a video, a transcript or both</div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--gap);
    z-index: 30;
    display: grid;
    place-items: center;
    font-size: 2rem;
    font-weight: 650;
    background: color-mix(in srgb, var(--page) 88%, transparent);
    border: 3px dashed var(--accent);
    border-radius: 1rem;
    pointer-events: none;
  }
</style>
