<script lang="ts">
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Library, Playback, Results, use } from '../../session';
  import { PictureChanges } from '../fusion';
  import { TextStage } from '../text';
  import BookmarkButton from './BookmarkButton.svelte';
  import FittedText from './FittedText.svelte';
  import Speaker from './Speaker.svelte';

  const [library, playback, results, text] = [use(Library), use(Playback), use(Results), use(TextStage)];
  const changes = use(PictureChanges);
  const game = $derived(library.current?.game);
  const utterance = $derived(game?.utterances[playback.index]);
  const prediction = $derived(results.predictions[playback.index]);
</script>

<section class="stack tight" aria-label="Current utterance" aria-live={playback.playing ? 'off' : 'polite'}>
  {#if utterance}
    <div class="heading">
      <div class="row">
        <span class="row large speaker"><Speaker name={utterance.speaker} /></span>
        <MovePhrases given={utterance.givenMoves} heard={prediction?.moves} />
        {#if prediction}
          {#each prediction.strategies as strategy (strategy)}
            <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
          {:else}
            <span class="muted">{NO_STRATEGY}</span>
          {/each}
        {:else}
          <span class="muted">{text.stage.lane.busy ? 'Reading…' : 'Not analysed'}</span>
        {/if}
        {#if changes.answers[playback.index]?.changed.length}
          <span class="changed">Changed by the picture</span>
        {/if}
        {#if utterance.labels}
          <span class="muted">
            {utterance.accepted ? 'Accepted' : 'Labelled'}: {utterance.labels.join(', ') || NO_STRATEGY}
          </span>
        {/if}
      </div>
      <BookmarkButton />
    </div>
    <FittedText {utterance} largest={library.current?.video ? 2.2 : 2.6} />
  {:else}
    <p class="large one-line"><b>{game?.title ?? 'No game is open.'}</b></p>
    {#if game}<p class="muted">Press <kbd>Space</kbd> to play, or <kbd>→</kbd> to step.</p>{/if}
  {/if}
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
  }
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }
  .row {
    gap: 0.15rem 0.5rem;
  }
  .speaker {
    max-width: min(100%, 12em);
  }
  .changed {
    color: var(--accent);
  }
</style>
