<script lang="ts">
  import { useLens } from '../state/lens.svelte';
  import UtteranceList from './UtteranceList.svelte';
  import UtteranceRow from './UtteranceRow.svelte';

  const { library } = useLens();
  const utterances = $derived(library.current?.game.utterances ?? []);
  const indices = $derived([...utterances.keys()]);
</script>

<section class="panel" aria-label="Transcript">
  {#if library.current}
    {#key library.current}
      <UtteranceList {utterances} {indices}>
        {#snippet row(utterance, index)}<UtteranceRow {utterance} {index} />{/snippet}
      </UtteranceList>
    {/key}
  {:else}
    <p class="muted">Drop in the game's transcript to see its strategies.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 18rem;
  }
</style>
