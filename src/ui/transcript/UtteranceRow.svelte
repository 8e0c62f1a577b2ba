<script lang="ts">
  import { formatTime } from '../../game/clock';
  import type { Utterance } from '../../game/game';
  import { NO_STRATEGY } from '../../game/strategy';
  import StrategyChip from '../controls/StrategyChip.svelte';
  import { useLens } from '../state/lens.svelte';

  let { utterance, index }: { utterance: Utterance; index: number } = $props();
  const { playback, results } = useLens();

  const selected = $derived(playback.index === index);
  const prediction = $derived(results.predictions[index]);
  const time = $derived(utterance.start === null ? `#${index + 1}` : formatTime(utterance.start));
</script>

<!-- The click bubbles up from the time button, which serves the keyboard. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div class="utterance" aria-current={selected || undefined} onclick={() => playback.select(index)}>
  <button class="time quiet muted small" tabindex={selected ? 0 : -1} aria-label="Go to {time}">
    {time}
  </button>
  <div class="head">
    <b class:muted={utterance.speaker === null}>{utterance.speaker ?? 'Unknown speaker'}</b>
    <span class="predicted">
      {#if prediction}
        <span class="visually-hidden">Predicted:</span>
        {#each prediction.strategies as strategy (strategy)}
          <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
        {:else}
          <span class="muted small">{NO_STRATEGY}</span>
        {/each}
      {/if}
    </span>
  </div>
  <p dir="auto">{utterance.text}</p>
</div>

<style>
  .utterance {
    position: relative;
    display: grid;
    grid-template-columns: minmax(2.7rem, auto) minmax(0, 1fr);
    gap: 0 0.4rem;
    padding: 0.3rem 0.4rem 0.35rem 0.2rem;
    border-left: 0.2rem solid transparent;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .utterance:hover {
    background: var(--raised);
  }
  .utterance[aria-current] {
    background: var(--selected);
    border-left-color: var(--accent);
  }
  .time {
    grid-row: span 3;
    align-self: start;
    padding: 0.1rem;
    font-variant-numeric: tabular-nums;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
    min-height: 1.45rem;
  }
  .predicted {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem 0.25rem;
  }
  p {
    font-size: 1.1rem;
    white-space: pre-line;
  }
</style>
