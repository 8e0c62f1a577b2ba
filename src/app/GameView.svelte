<script lang="ts">
  import Parts from '../controls/Parts.svelte';
  import { Intake } from '../features/intake';
  import { Library, use } from '../session';
  import GameBar from './GameBar.svelte';

  const [intake, library] = [use(Intake), use(Library)];
  const open = $derived(library.current);
  const hasLines = $derived(open !== null && open.game.utterances.length > 0);
</script>

<div class="stack">
  {#if open}<GameBar />{/if}
  <div class="stage">
    <div class="stack picture">
      <div class="player"><Parts place="player" /></div>
      {#if hasLines}<div class="panel"><Parts place="underPlayer" /></div>{/if}
    </div>
    {#if hasLines}
      <div class="transcript"><Parts place="transcript" /></div>
      <div class="votes"><Parts place="votes" /></div>
    {:else}
      <div class="panel stack centred wanted">
        <Parts place="insteadOfTranscript" />
        {#if !open}
          <h2>Or add its transcript</h2>
          <p class="muted">Drop the file anywhere on this page, or choose it with Open.</p>
          <button onclick={() => intake.askForText()}>Paste a transcript</button>
        {/if}
      </div>
    {/if}
  </div>

  {#if hasLines}
    <div class="course">
      <div class="stack"><Parts place="lanes" /></div>
      <div class="stack"><Parts place="besideLanes" /></div>
    </div>
    <div class="pair"><Parts place="details" /></div>
    <Parts place="panels" />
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
  }
  .course {
    display: grid;
    grid-template-columns: minmax(0, 61fr) minmax(0, 39fr);
    gap: var(--gap);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(34rem, 100%), 1fr));
    gap: var(--gap);
  }
  @media (width < 1050px) {
    .course {
      grid-template-columns: minmax(0, 1fr);
    }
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
