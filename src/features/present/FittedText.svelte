<script lang="ts">
  import SaidText from '../../controls/SaidText.svelte';
  import type { Utterance } from '../../game/game';

  const SHRINK = 0.92;

  /** A line as large as its room allows, from `largest` down to 1 rem. Past that it scrolls, and shows whole rows. */
  let { utterance, largest }: { utterance: Utterance; largest: number } = $props();
  let room = $state.raw<DOMRectReadOnly>();
  let scrolls = $state(false);

  function fit(words: HTMLElement): void {
    void [utterance, room];
    const overflows = (): boolean => words.scrollHeight > words.clientHeight + 1;
    for (let size = largest; ; size *= SHRINK) {
      words.style.fontSize = `${Math.max(1, size)}rem`;
      if (size <= 1 || !overflows()) break;
    }
    scrolls = overflows();
  }
</script>

<div bind:contentRect={room}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p dir="auto" tabindex={scrolls ? 0 : undefined} {@attach fit}><SaidText {utterance} /></p>
</div>

<style>
  div {
    flex: 1;
    min-height: 1.3rem;
    container-type: size;
  }
  p {
    max-height: round(down, 100cqh, 1lh);
    overflow-y: auto;
    font-weight: 550;
    line-height: 1.3;
  }
  @media (orientation: portrait) {
    div {
      flex: none;
      height: 8rem;
    }
  }
</style>
