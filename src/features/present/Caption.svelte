<script lang="ts">
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import SaidText from '../../controls/SaidText.svelte';
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Library, Playback, Results, use } from '../../session';
  import { PictureChanges } from '../fusion';
  import { TextStage } from '../text';

  /** Up to this many characters fit at full size; longer lines shrink to keep the same area. */
  const FULL_SIZE_CHARACTERS = 70;
  const SMALLEST_SCALE = 0.45;
  /** Moves often give the heading a second row. */
  const SCALE_UNDER_MOVES = 0.85;

  const [library, playback, results, text] = [use(Library), use(Playback), use(Results), use(TextStage)];
  const changes = use(PictureChanges);
  const game = $derived(library.current?.game);
  const utterance = $derived(game?.utterances[playback.index]);
  const prediction = $derived(results.predictions[playback.index]);
  const room = $derived((utterance?.givenMoves ?? prediction?.moves?.[0]) ? SCALE_UNDER_MOVES : 1);
  const scale = $derived(
    Math.max(
      SMALLEST_SCALE,
      room * Math.min(1, Math.sqrt(FULL_SIZE_CHARACTERS / (utterance?.text.length ?? 1))),
    ),
  );
</script>

<section
  class="panel stack tight"
  aria-label="Current utterance"
  aria-live={playback.playing ? 'off' : 'polite'}
>
  {#if utterance}
    <div class="row heading">
      {#if utterance.speaker}<h2 class="one-line">{utterance.speaker}</h2>{/if}
      <MovePhrases given={utterance.givenMoves} heard={prediction?.moves} />
      {#if prediction}
        {#each prediction.strategies as strategy (strategy)}
          <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
        {:else}
          <span class="muted aside">{NO_STRATEGY}</span>
        {/each}
      {:else}
        <span class="muted aside">{text.stage.lane.busy ? 'Reading…' : 'Not analysed'}</span>
      {/if}
      {#if changes.answers[playback.index]?.changed.length}
        <span class="given changed">Changed by the picture</span>
      {/if}
      {#if utterance.labels}
        <span class="muted given">
          {utterance.accepted ? 'Accepted' : 'Labelled'}: {utterance.labels.join(', ') || NO_STRATEGY}
        </span>
      {/if}
    </div>
    <!-- A very long line scrolls, and the keyboard must reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p class="said" dir="auto" style:--scale={scale} tabindex={scale === SMALLEST_SCALE ? 0 : undefined}>
      <SaidText {utterance} />
    </p>
  {:else}
    <p class="said">{game?.title ?? 'No game is open.'}</p>
    {#if game}<p class="muted">Press <kbd>Space</kbd> to play, or <kbd>→</kbd> to step.</p>{/if}
  {/if}
</section>

<style>
  section {
    min-height: 0;
    padding: 0.8rem 1.2rem;
    overflow-wrap: anywhere;
  }
  .heading {
    gap: 0.15em 0.4em;
    font-size: 1.9em;
  }
  h2 {
    max-width: 100%;
    font-size: 1em;
    color: var(--accent);
  }
  .aside,
  .heading > :global(.moves) {
    font-size: 0.82em;
  }
  .given {
    font-size: 0.55em;
  }
  .changed {
    color: var(--accent);
  }
  .said {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    font-size: calc(3em * var(--scale, 1));
    font-weight: 550;
    line-height: 1.25;
  }
</style>
