<script lang="ts">
  import { Library, Playback, use } from '../../session';
  import { Intake } from '../intake';
  import { TextStage } from '../text';
  import { DownloadOffer } from '../video';
  import TextLanes from './TextLanes.svelte';
  import VideoLanes from './VideoLanes.svelte';

  const [intake, library, playback, text] = [use(Intake), use(Library), use(Playback), use(TextStage)];
  const open = $derived(library.current);
  const index = $derived(Math.max(0, playback.index));
  const utterance = $derived(open?.game.utterances[index]);

  // Results that came with a game have no tokens or embeddings to show.
  $effect(() => {
    if (open) text.readInFull(open);
  });
</script>

<div class="stack">
  {#if open && utterance}
    {const count = $derived(open.game.utterances.length)}
    <div class="row">
      <div class="said" aria-live="polite">
        <h2 class="small muted">How it works, on utterance {index + 1} of {count}</h2>
        <p><b>{utterance.speaker}</b> {utterance.text}</p>
      </div>
      <div class="row">
        <button disabled={index === 0} onclick={() => playback.select(index - 1)}>Previous</button>
        <button disabled={index === count - 1} onclick={() => playback.select(index + 1)}>Next</button>
      </div>
    </div>
    <DownloadOffer />
    <TextLanes {open} {index} {utterance} />
    <VideoLanes {open} {index} />
    <p class="small muted">
      A strategy is chosen when its bar reaches the tick, its threshold. This is the paper's Figure 2 (Lai et
      al., 2023) with two changes: one model serves all six strategies, and context comes as embeddings.
    </p>
  {:else}
    <div class="panel stack centred empty">
      <h2>How it works</h2>
      <p class="muted">
        Follow one utterance from its words, the lines before it and its video frames to the probabilities of
        six persuasion strategies. That takes a game: drop a transcript here, or use the sample.
      </p>
      <button class="primary" onclick={() => intake.openSample()}>Walk through the sample game</button>
    </div>
  {/if}
</div>

<style>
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
    min-height: 60vh;
  }
  .empty h2 {
    font-size: 1.6rem;
  }
</style>
