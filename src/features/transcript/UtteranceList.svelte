<script lang="ts">
  import { getAbortSignal, tick, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { Utterance } from '../../game/game';
  import { nextTurn, Playback, use } from '../../session';

  /** Up to this many rows are all in the page, for find-in-page and screen readers. */
  const MOST_PLAIN_ROWS = 600;
  const ROWS_PER_SLICE = 8;
  const SETTLING_FRAMES = 8;
  /** How long a turn of the wheel, or a swipe, goes on moving the list. */
  const GESTURE_MILLISECONDS = 400;
  /** A larger step of the playhead is the user's seek, not playing. */
  const LONGEST_TICK_SECONDS = 1.5;

  interface Props {
    utterances: readonly Utterance[];
    /** Which of them to list. */
    indices: readonly number[];
    row: Snippet<[Utterance, number]>;
  }

  let { utterances, indices, row }: Props = $props();
  const playback = use(Playback);

  let box = $state<HTMLElement>();
  let size = $state.raw<DOMRectReadOnly>();
  let virtualizer = $state<VirtualizerHandle>();
  let rendered = $state(ROWS_PER_SLICE);
  /** False once the user has scrolled the selected row out of sight. */
  let following = $state(true);
  let scrolled = false;
  let gestureEnds = 0;

  const virtual = $derived(utterances.length > MOST_PLAIN_ROWS);
  const keyOf = (index: number): string | number => utterances[index]?.id ?? index;
  /** The selected row, or under a filter the last one before it. */
  const place = $derived(
    Math.max(
      0,
      indices.findLastIndex((index) => index <= playback.index),
    ),
  );
  const placeRendered = $derived(virtual || place < rendered);

  $effect(() => {
    if (virtual) return;
    if (rendered >= indices.length) {
      // So that lifting a filter brings the rows back in slices too.
      rendered = indices.length + ROWS_PER_SLICE;
      return;
    }
    const stale = getAbortSignal();
    void nextTurn().then(() => stale.aborted || (rendered += ROWS_PER_SLICE));
  });

  let lastTime = 0;
  $effect(() => {
    if (Math.abs(playback.time - lastTime) > LONGEST_TICK_SECONDS) following = true;
    lastTime = playback.time;
  });

  // While nothing plays, only the user moves the selection.
  $effect(() => {
    void playback.index;
    if (!untrack(() => playback.playing)) following = true;
  });

  const count = $derived(indices.length);
  const selected = $derived(utterances[playback.index]);
  $effect(() => {
    void [place, count, selected, size];
    if (placeRendered && untrack(() => following)) untrack(() => void reveal());
  });

  /** Where the selected row lies, measured from the top of what is in sight. */
  function span(): { top: number; bottom: number } | null {
    if (!box || !indices.length) return null;
    if (virtualizer) {
      const top = virtualizer.getItemOffset(place) - box.scrollTop;
      return { top, bottom: top + virtualizer.getItemSize(place) };
    }
    const rectangle = box.querySelector('ol')?.children[place]?.getBoundingClientRect();
    const edge = box.getBoundingClientRect().top;
    return rectangle ? { top: rectangle.top - edge, bottom: rectangle.bottom - edge } : null;
  }

  function scrollIfHidden(): void {
    const found = span();
    if (!box || !found || (found.top >= 0 && found.bottom <= box.clientHeight)) return;
    const above = Math.max(0, (box.clientHeight - (found.bottom - found.top)) / 3);
    if (virtualizer) virtualizer.scrollToIndex(place, { offset: -above });
    else box.scrollTop += found.top - above;
  }

  /** Scrolls this box alone, which `scrollIntoView` would not. */
  export async function reveal(): Promise<void> {
    following = true;
    // Measuring forces a layout, which a list that has just opened can do without.
    if (place === 0 && !scrolled) return;
    await tick();
    scrollIfHidden();
    // Rows out of sight had estimated heights, and get their own over the next frames.
    for (let frame = 0; frame < SETTLING_FRAMES; frame++) {
      await new Promise(requestAnimationFrame);
      if (performance.now() < gestureEnds) return;
      if (frame % 2) scrollIfHidden();
    }
  }

  export function focus(): void {
    box?.focus({ preventScroll: true });
  }

  function noteGesture(): void {
    gestureEnds = performance.now() + GESTURE_MILLISECONDS;
  }

  function onscroll(): void {
    scrolled = true;
    const found = span();
    following = !box || !found || (found.bottom > 0 && found.top < box.clientHeight);
  }
</script>

{#snippet item(index: number)}
  {const utterance = $derived(utterances[index])}
  {#if utterance}{@render row(utterance, index)}{/if}
{/snippet}

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="box"
    bind:this={box}
    bind:contentRect={size}
    {onscroll}
    {@attach (element) => on(element, 'wheel', noteGesture, { passive: true })}
    ontouchmove={noteGesture}
    tabindex="0"
    role="group"
    aria-label="Utterances"
  >
    {#if virtual}
      <Virtualizer bind:this={virtualizer} data={indices} getKey={keyOf} as="ol" item="li" children={item} />
    {:else}
      <ol class="plain">
        {#each indices.slice(0, rendered) as index (keyOf(index))}
          <li>{@render item(index)}</li>
        {/each}
      </ol>
    {/if}
  </div>
  {#if !following && playback.index >= 0}
    <button class="primary small" onclick={reveal}>Back to the playhead</button>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 6rem;
  }
  .box {
    position: absolute;
    inset: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .plain > li {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 3.6rem;
  }
  button {
    position: absolute;
    bottom: 0.4rem;
    left: 50%;
    translate: -50%;
    border-radius: 1rem;
  }
</style>
