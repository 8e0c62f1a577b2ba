<script lang="ts">
  import { openSample } from '../shell/sample';
  import { useLens } from '../state/lens.svelte';
  import TextLanes from './TextLanes.svelte';
  import VideoLanes from './VideoLanes.svelte';

  const lens = useLens();
  const open = $derived(lens.library.current);
  const index = $derived(Math.max(0, lens.playback.index));
  const utterance = $derived(open?.game.utterances[index]);

  /** Opening a game goes to its view; this comes back, unless the user has gone elsewhere. */
  function stay(): void {
    if (lens.view === 'game') lens.view = 'how';
  }

  async function showSample(): Promise<void> {
    const opening = openSample(lens);
    stay();
    await opening;
    stay();
  }

  $effect(() => {
    // The frames are those of the selection, so there must be one.
    if (utterance && lens.playback.index < 0) lens.playback.select(0);
  });
</script>

<div class="stack">
  {#if open && utterance}
    {const count = $derived(open.game.utterances.length)}
    <div class="head">
      <div class="said" aria-live="polite">
        <h2 class="small muted">How it works, on utterance {index + 1} of {count}</h2>
        <p><b>{utterance.speaker}</b> {utterance.text}</p>
      </div>
      <div class="row">
        <button disabled={index === 0} onclick={() => lens.playback.step(-1)}>Previous</button>
        <button disabled={index === count - 1} onclick={() => lens.playback.step(1)}>Next</button>
      </div>
    </div>
    <TextLanes {open} {index} {utterance} />
    <VideoLanes {open} {index} />
    <p class="small muted">
      A strategy is chosen when its bar reaches the tick, its threshold. This is the paper's Figure 2 (Lai et
      al., 2023) with two changes: one model serves all six strategies, and context comes as embeddings.
    </p>
  {:else}
    <div class="panel stack empty">
      <h2>How it works</h2>
      <p class="muted">
        Follow one utterance from its words, the lines before it and its video frames to the probabilities of
        six persuasion strategies. That takes a game: drop a transcript here, or use the sample.
      </p>
      <button class="primary" onclick={showSample}>Walk through the sample game</button>
    </div>
  {/if}
</div>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
  }
  .said {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
  }
  .said h2 {
    font-size: 0.85rem;
  }
  .said p {
    font-size: 1.35rem;
  }
  .said b {
    color: var(--accent);
  }
  .empty {
    align-items: center;
    justify-content: center;
    min-height: 60vh;
    text-align: center;
  }
  .empty h2 {
    font-size: 1.6rem;
  }
  .empty p {
    max-width: 34rem;
  }
</style>
