<script lang="ts">
  import StrategyChip from '../controls/StrategyChip.svelte';
  import { Intake } from '../features/intake';
  import { ClosedWork } from '../features/keeping';
  import { STRATEGIES, STRATEGY_MEANINGS } from '../game/strategy';
  import { use } from '../session';
  import SampleReel from './SampleReel.svelte';

  let { chooseFiles }: { chooseFiles: () => void } = $props();
  const intake = use(Intake);
</script>

<div class="welcome">
  <section class="stack pitch">
    <h2>Who is persuading whom?</h2>
    <p class="lead">
      Drop in a recording of a social deduction game, its transcript, or both. See the strategy behind every
      line, and who is about to vote for whom.
    </p>
    <div class="row actions">
      <button class="primary" onclick={() => intake.openSample()}>Open the sample game</button>
      <button onclick={chooseFiles}>Choose files</button>
      <button onclick={() => intake.askForText()}>Paste a transcript</button>
    </div>
    <ClosedWork />
    <p class="muted small">
      The page transcribes video and sound. It also reads subtitles, Zoom, Teams, Meet, Otter, Rev, Whisper,
      ELAN, spreadsheets or plain text. The models run in this page, and nothing leaves your machine.
    </p>
  </section>

  <div class="reel"><SampleReel /></div>
  <div class="trial">
    <!-- Not through Lazy, which would fetch the state of every view with it. -->
    {#await import('./SentenceTrial.svelte') then { default: SentenceTrial }}<SentenceTrial />{:catch}<p
        class="problem"
      >
        Trying a sentence needs a connection. Check it, then reload.
      </p>{/await}
  </div>

  <dl>
    {#each STRATEGIES as strategy (strategy)}
      <div>
        <dt><StrategyChip {strategy} /></dt>
        <dd class="small">{STRATEGY_MEANINGS[strategy]}</dd>
      </div>
    {/each}
  </dl>

  <p class="credit muted small">
    After <cite>Werewolf Among Us</cite> (Lai et al., Findings of ACL 2023), and trained on its annotators’ labels.
    These labels describe speech. They do not detect lies.
  </p>
</div>

<style>
  .welcome {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.1rem 2.5rem;
    max-width: 80rem;
    margin: 0 auto;
    padding: clamp(0.5rem, 50vh - 21rem, 5rem) 1rem 0;
  }
  .pitch {
    gap: 0.9rem;
  }
  h2 {
    font-size: clamp(1.9rem, 3.1vw, 2.7rem);
    line-height: 1.05;
    letter-spacing: -0.02em;
  }
  .lead {
    font-size: 1.2rem;
  }
  .actions button {
    padding: 0.6rem 0.8rem;
  }
  .reel {
    grid-row: span 2;
  }
  .trial {
    display: grid;
    align-items: end;
    min-height: 8.4rem;
  }
  dl {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: var(--gap) 1rem;
    margin: 0.4rem 0 0;
  }
  dd {
    margin: 0.25rem 0 0;
  }
  .credit {
    grid-column: 1 / -1;
    text-align: center;
  }
  @media (width < 800px) {
    .welcome {
      grid-template-columns: minmax(0, 1fr);
      padding: 0.6rem 0.3rem;
    }
    .reel {
      grid-row: auto;
    }
  }
</style>
