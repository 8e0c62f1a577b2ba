<script lang="ts">
  import InTurn from '../controls/InTurn.svelte';
  import Inspector from '../inspector/Inspector.svelte';
  import TrySentence from '../inspector/TrySentence.svelte';
  import { useLens } from '../state/lens.svelte';
  import TimelinePanel from '../timeline/TimelinePanel.svelte';
  import PlayersPanel from '../transcript/PlayersPanel.svelte';
  import TranscriptPanel from '../transcript/TranscriptPanel.svelte';
  import MotionLane from '../video/MotionLane.svelte';
  import VideoLab from '../video/VideoLab.svelte';
  import VideoPlayer from '../video/VideoPlayer.svelte';
  import ExpectedVotesPanel from '../votes/ExpectedVotesPanel.svelte';
  import VoteModelPanel from '../votes/VoteModelPanel.svelte';
  import VotePanel from '../votes/VotePanel.svelte';
  import GameBar from './GameBar.svelte';

  const lens = useLens();
  const open = $derived(lens.library.current);
</script>

<div class="stack">
  {#if open}<GameBar />{/if}
  <div class="stage">
    <div class="stack picture">
      <div class="player"><InTurn><VideoPlayer /></InTurn></div>
      {#if open}<div class="panel"><TrySentence /></div>{/if}
    </div>
    {#if open}
      <div class="transcript"><InTurn><TranscriptPanel /></InTurn></div>
      <div class="votes"><InTurn><VotePanel /></InTurn></div>
    {:else}
      <div class="panel stack wanted">
        <h2>Now add its transcript</h2>
        <p class="muted">Drop the file anywhere on this page, or choose it with Open.</p>
        <button onclick={() => lens.intake.askForText()}>Paste a transcript</button>
      </div>
    {/if}
  </div>

  {#if open}
    <InTurn><TimelinePanel /></InTurn>
    <InTurn><ExpectedVotesPanel /><MotionLane /></InTurn>
    <div class="pair">
      <InTurn><Inspector /></InTurn>
      <InTurn><PlayersPanel /></InTurn>
    </div>
    <InTurn><VoteModelPanel /></InTurn>
    <InTurn><VideoLab /></InTurn>
  {/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template: max(24rem, 100vh - 21rem) / minmax(0, 35fr) minmax(0, 37fr) minmax(0, 28fr);
    gap: var(--gap);
  }
  .stage > *,
  .player {
    min-height: 0;
  }
  .player {
    flex: 1;
  }
  .wanted {
    grid-column: span 2;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(34rem, 100%), 1fr));
    gap: var(--gap);
  }
  @media (width < 1050px) {
    .stage {
      grid-template: 26rem auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .votes {
      grid-column: 1 / -1;
      height: 26rem;
    }
    .wanted {
      grid-column: auto;
    }
  }
  @media (width < 700px) {
    .stage {
      grid-template: none / minmax(0, 1fr);
    }
    .player {
      flex: none;
      height: 56vw;
    }
    .transcript {
      height: 30rem;
    }
  }
</style>
