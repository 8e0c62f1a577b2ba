<script lang="ts">
  import { useLens } from '../state/lens.svelte';
  import Transcript from './Transcript.svelte';

  const { library } = useLens();
</script>

<section class="panel" aria-label="Transcript">
  {#if library.current}
    {#key library.current}<Transcript shown={library.current} />{/key}
  {:else}
    <p class="muted">Drop in the game's transcript to see its strategies.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: 100%;
    min-height: 18rem;
  }
</style>
