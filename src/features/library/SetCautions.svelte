<script lang="ts">
  import { counted } from '../../game/wording';
  import type { GameSet } from './game-set.svelte';

  let { set }: { set: GameSet } = $props();
  const { members, repeated } = $derived(set);
  const accepted = $derived(members.reduce((sum, entry) => sum + entry.accepted, 0));
  const corrected = $derived(members.filter((entry) => entry.corrected).length);
  const fromFiles = $derived(members.filter(({ open, split }) => split && open.fileName !== null).length);
</script>

{#if accepted || corrected || fromFiles || repeated}
  <p class="small caution">
    {#if accepted}
      The accepted predictions of {counted(accepted, 'utterance')} do not count as people's labels.
    {/if}
    {#if corrected}
      With {counted(corrected, 'dataset game')} corrected here, these are not the dataset's own figures.
    {/if}
    {#if fromFiles}
      The labels of {counted(fromFiles, 'dataset game')} came from your files, and may not be the dataset's.
    {/if}
    {#if repeated}
      The set holds {counted(repeated, 'game')} more than once; counts and scores take in every copy.
    {/if}
  </p>
{/if}
