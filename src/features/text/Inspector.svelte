<script lang="ts">
  import { percent } from '../../charts/marks';
  import { colourOfName, STRATEGY_STYLE } from '../../charts/palette';
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import { STRATEGIES, type Strategy } from '../../game/strategy';
  import { Library, Playback, Results, use } from '../../session';
  import WordInfluence from './WordInfluence.svelte';

  const [library, playback, results] = [use(Library), use(Playback), use(Results)];
  const index = $derived(Math.max(0, playback.index));
  const utterance = $derived(library.current?.game.utterances[index]);
  const prediction = $derived(results.predictions[index]);
  const colour = $derived(colourOfName(library.current?.game.players ?? [], utterance?.speaker ?? null));
  let explained = $state<Strategy | null>(null);
</script>

<section class="stack tight small" aria-label="Selected utterance">
  <blockquote>
    {#if utterance?.speaker}<strong style:color={colour}>{utterance.speaker}:</strong>{/if}
    {#if explained && utterance}<WordInfluence {index} strategy={explained} />{:else}{utterance?.text}{/if}
  </blockquote>
  <div class="row moves" role="group" aria-label="Its moves">
    {#if utterance?.givenMoves}
      <span class="muted small" aria-hidden="true">Corrected:</span>
      <MovePhrases given={utterance.givenMoves} />
    {/if}
    {#if prediction?.moves?.length}
      <span class="muted small" aria-hidden="true">The model heard:</span>
      <MovePhrases heard={prediction.moves} withProbabilities />
    {:else if prediction?.moves}
      <span class="muted small">The model heard no moves.</span>
    {/if}
  </div>

  <div class="strategies">
    {#each STRATEGIES as strategy (strategy)}
      {const probability = $derived(prediction?.probabilities[strategy])}
      <span class={{ predicted: prediction?.strategies.includes(strategy) }}>{strategy}</span>
      <div class="track">
        <div
          class="fill"
          style:width={percent(probability ?? 0)}
          style:background={STRATEGY_STYLE[strategy].colour}
        ></div>
        <input
          type="range"
          min="0.01"
          max="0.99"
          step="0.01"
          aria-label="Threshold for {strategy}"
          value={results.thresholds[strategy]}
          oninput={({ currentTarget }) => results.moveThreshold(strategy, currentTarget.valueAsNumber)}
        />
      </div>
      <span class="number">
        {probability === undefined ? '…' : percent(probability)}
        <span class="muted small">/ {percent(results.thresholds[strategy])}</span>
      </span>
      <button
        class="quiet"
        aria-label="Which words drove {strategy}"
        aria-pressed={explained === strategy}
        onclick={() => (explained = explained === strategy ? null : strategy)}
      >
        Words
      </button>
    {/each}
  </div>
  <p class="muted small">
    Drag a handle to move its threshold.
    {#if results.thresholdsMoved}<button class="link" onclick={() => results.resetThresholds()}>
        Reset thresholds
      </button>{/if}
  </p>
</section>

<style>
  blockquote {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .moves {
    min-height: 1.4em;
  }
  .strategies {
    display: grid;
    grid-template-columns: auto minmax(3rem, 1fr) auto auto;
    gap: 0 0.5rem;
    align-items: center;
  }
  .strategies button {
    padding: 0 0.3rem;
  }
  .strategies button:not([aria-pressed='true']) {
    color: var(--accent);
  }
  section {
    gap: 0.1rem;
  }
  .predicted {
    font-weight: 700;
  }
  .track {
    position: relative;
    height: 0.8rem;
    background: var(--raised);
    border-radius: 0.2rem;
  }
  .fill {
    height: 100%;
    border-radius: inherit;
    transition: width 0.15s;
  }
  input {
    position: absolute;
    inset: 50% 0 auto;
    height: 24px;
    translate: 0 -50%;
    width: 100%;
    margin: 0;
    appearance: none;
    background: none;
    cursor: ew-resize;
  }
  input::-webkit-slider-thumb {
    appearance: none;
    width: 0.45rem;
    height: 1.25rem;
    background: var(--ink);
    border: 1px solid var(--panel);
    border-radius: 0.2rem;
  }
  input::-moz-range-thumb {
    width: 0.35rem;
    height: 1.15rem;
    background: var(--ink);
    border-radius: 0.2rem;
  }
</style>
