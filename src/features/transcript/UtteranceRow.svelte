<script lang="ts">
  import { splitAtMatches } from '../../analysis/search';
  import { colourOfName, NO_STRATEGY_COLOUR, STRATEGY_STYLE } from '../../charts/palette';
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import SaidText from '../../controls/SaidText.svelte';
  import { formatTime } from '../../game/clock';
  import type { Utterance } from '../../game/game';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Library, Playback, Results, Spotlight, use } from '../../session';
  import { PictureMark } from '../fusion';
  import PredictedChips from './PredictedChips.svelte';

  interface Props {
    utterance: Utterance;
    index: number;
    /** What is searched for. */
    pattern: RegExp | undefined;
    onchoose: () => void;
    onedit: () => void;
  }

  let { utterance, index, pattern, onchoose, onedit }: Props = $props();
  const [library, playback, results, spotlight] = [use(Library), use(Playback), use(Results), use(Spotlight)];

  const selected = $derived(playback.index === index);
  const colour = $derived(colourOfName(library.current?.game.players ?? [], utterance.speaker));
  const lit = $derived(utterance.speaker !== null && spotlight.chosen.includes(utterance.speaker));
  const prediction = $derived(results.predictions[index]);
  const heard = $derived(prediction?.moves);
  const isFound = (phrase: string): boolean => !!pattern && splitAtMatches(phrase, pattern).length > 1;
  const time = $derived(utterance.start === null ? `#${index + 1}` : formatTime(utterance.start));
</script>

<!-- The click bubbles up from the time button, which serves the keyboard. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div
  class={['utterance', { 'lit-up': lit }]}
  style:--player={colour}
  aria-current={selected || undefined}
  onclick={onchoose}
  ondblclick={onedit}
>
  <button
    class="time quiet muted small"
    data-space-plays
    tabindex={selected ? 0 : -1}
    aria-label="Go to {time}"
  >
    {time}
  </button>
  <div class="row head">
    <b class={{ muted: utterance.speaker === null }}>{utterance.speaker ?? 'Unknown speaker'}</b>
    <MovePhrases given={utterance.givenMoves} {heard} {isFound} />
    <PredictedChips {prediction} />
    <PictureMark {index} focusable={selected} />
  </div>
  <p dir="auto">
    {#if pattern}{#each splitAtMatches(utterance.text, pattern) as piece, place (place)}{#if place % 2}<mark>
            {piece}
          </mark>{:else}{piece}{/if}{/each}{:else}<SaidText {utterance} />{/if}
  </p>
  {#if utterance.columns}
    <div class={['small muted', { 'one-line': !selected }]}>
      {Object.entries(utterance.columns)
        .map((cell) => cell.join(': '))
        .join(' · ')}
    </div>
  {/if}
  {#if utterance.labels}
    <div class="row labels small">
      <span class="muted">{utterance.accepted ? 'Accepted' : 'Labelled'}:</span>
      {#each utterance.labels as label (label)}
        <span class="label" style:border-color={STRATEGY_STYLE[label].colour}>{label}</span>
      {:else}
        <span class="label" style:border-color={NO_STRATEGY_COLOUR}>{NO_STRATEGY}</span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .utterance {
    position: relative;
    display: grid;
    grid-template-columns: minmax(2.3rem, auto) minmax(0, 1fr);
    gap: 0 0.3rem;
    padding: 0.2rem 0.3rem 0.25rem 0.05rem;
    border-left: 0.2rem solid transparent;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .lit-up {
    border-left-color: var(--player);
  }
  b:not(.muted) {
    color: var(--player);
  }
  .utterance:hover {
    background: var(--raised);
  }
  .utterance[aria-current] {
    background: var(--selected);
    border-left-color: var(--accent);
  }
  .time {
    grid-row: span 4;
    align-self: start;
    padding: 0.1rem;
    font-variant-numeric: tabular-nums;
  }
  .head {
    gap: 0 0.35rem;
    min-height: 1.35rem;
    font-size: 0.92rem;
  }
  /* So that they run on from the speaker's name, and wrap one by one. */
  .head > :global(.moves) {
    display: contents;
  }
  .head > :global(.predicted) {
    margin-inline-start: auto;
  }
  .labels {
    gap: 0.15rem 0.3rem;
    margin-top: 0.1rem;
  }
  /* Square and outlined, where the model's are round and filled. */
  .label {
    padding-inline: 0.35em;
    border: 1px solid;
    border-left-width: 0.6em;
    font-weight: 650;
  }
  mark {
    color: var(--on-accent);
    background: var(--accent);
  }
  p {
    white-space: pre-line;
  }
</style>
