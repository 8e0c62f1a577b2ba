<script lang="ts">
  import { Library, use } from '../../session';
  import { TextStage } from './text-stage.svelte';

  const [library, text] = [use(Library), use(TextStage)];
  const open = $derived(library.current);
</script>

{#if open && text.sourceOf(open) === 'carried'}
  <span class="muted small" title="These results came with the game, marked as made by this page’s model.">
    Stored results ·
    <button class="link" onclick={() => text.recompute(open)}>Recompute</button>
  </span>
{/if}
