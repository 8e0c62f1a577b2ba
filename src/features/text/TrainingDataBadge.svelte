<script lang="ts">
  import { Library, use } from '../../session';
  import { SPLIT_NAMES, splitOf } from '../dataset';
  import { TextStage } from './text-stage.svelte';

  const [library, text] = [use(Library), use(TextStage)];
  const open = $derived(library.current);
  // A game that came with results has not needed the manifest.
  $effect(() => void (open?.game.origin && text.model.describe()));
</script>

{#await open && splitOf(open) then split}
  {#if split && text.model.manifest?.trainingData.includes(split)}
    {const reason = $derived(
      `The text model learnt from this game (${SPLIT_NAMES[split]}), so it does better here than on a new one.`,
    )}
    <span class="badge small" title={reason}>
      In training data<span class="visually-hidden">. {reason}</span>
    </span>
  {/if}
{/await}
