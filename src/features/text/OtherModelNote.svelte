<script lang="ts">
  import { Library, use } from '../../session';
  import { TextStage } from './text-stage.svelte';

  const [library, text] = [use(Library), use(TextStage)];
  const open = $derived(library.current);
  const source = $derived(open && text.sourceOf(open));
  const maker = $derived(open?.carried?.results.model.id);
</script>

{#if open && source === 'other model'}
  <p class="panel small" role="status">
    <span class="caution">These results came with the game, from another model: {maker}.</span>
    <button class="link" onclick={() => text.recompute(open)}>Recompute with this page’s model</button>
  </p>
{:else if source === 'set aside'}
  <p class="panel small caution" role="status">
    The game came with results from another model, {maker}. Two models are never mixed, so all of these are
    this page’s.
  </p>
{/if}

<style>
  p {
    padding-block: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
