<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ModelSlot } from '../session';
  import FileButton from './FileButton.svelte';
  import JobStatus from './JobStatus.svelte';

  let { model, children }: { model: ModelSlot; children?: Snippet } = $props();
  const { noun } = $derived(model.options);
  const title = $derived(model.name.replace(/^./, (letter) => letter.toUpperCase()));
  $effect(() => model.describe());
</script>

<section class="stack" aria-label={title}>
  <h3>{title}</h3>
  <div class="row">
    <span>
      {model.folder ? 'Your' : 'The shipped'}
      {noun}
      {model.manifest?.id} <span class="muted small">{model.manifest?.name}</span>
    </span>
    <FileButton
      webkitdirectory
      aria-label="{title} folder"
      disabled={model.trial.busy}
      onchoose={(files) => model.useFolder(files)}
    >
      Load {'aeiou'.includes(noun.charAt(0)) ? 'an' : 'a'}
      {noun} folder
    </FileButton>
    {#if model.folder}<button onclick={() => model.useShipped()}>Use the shipped {noun}</button>{/if}
  </div>
  <JobStatus lane={model.trial} stop="Stop checking" />
  {@render children?.()}
</section>
