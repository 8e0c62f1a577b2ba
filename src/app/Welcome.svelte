<script lang="ts">
  import StrategyChip from '../controls/StrategyChip.svelte';
  import { Intake } from '../features/intake';
  import { ClosedWork } from '../features/keeping';
  import { STRATEGIES, STRATEGY_MEANINGS } from '../game/strategy';
  import { use } from '../session';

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
    <p class="muted">
      The page transcribes video and sound. It also reads subtitles, Zoom, Teams, Meet, Otter, Rev, Whisper,
      ELAN, spreadsheets or plain text. The models run in this page, and nothing leaves your machine.
    </p>
  </section>

  <figure class="stack">
    <img src="sample/poster.jpg" width="960" height="540" alt="Five drawn players around a table" />
    <figcaption class="muted small">
      The sample game is staged: scripted, drawn and synthetically voiced.
    </figcaption>
  </figure>

  <dl>
    {#each STRATEGIES as strategy (strategy)}
      <div class="panel">
        <dt><StrategyChip {strategy} /></dt>
        <dd>{STRATEGY_MEANINGS[strategy]}</dd>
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
    grid-template-columns: 1fr 1fr;
    gap: 2rem 3rem;
    align-items: center;
    max-width: 76rem;
    margin: 0 auto;
    padding: clamp(1rem, 7vh, 5rem) 1rem 1rem;
  }
  .pitch {
    gap: 1.2rem;
  }
  h2 {
    font-size: clamp(2rem, 3.6vw, 3.2rem);
    line-height: 1.05;
    letter-spacing: -0.02em;
  }
  .lead {
    font-size: 1.3rem;
  }
  .actions button {
    padding: 0.6rem 0.8rem;
  }
  img {
    width: 100%;
    height: auto;
    border-radius: var(--radius);
  }
  dl {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    gap: var(--gap);
    margin: 0;
  }
  dd {
    margin: 0.4rem 0 0;
  }
  .credit {
    grid-column: 1 / -1;
    text-align: center;
  }
  @media (width < 800px) {
    .welcome {
      grid-template-columns: 1fr;
      padding: 1rem 0.3rem;
    }
  }
</style>
