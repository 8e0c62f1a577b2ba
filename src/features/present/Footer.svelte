<script lang="ts">
  import Parts from '../../controls/Parts.svelte';
  import StageProgress from '../../controls/StageProgress.svelte';
  import { Playback, use } from '../../session';
  import type { Tour } from './tour.svelte';

  interface Props {
    tour: Tour;
    click: (by: number) => void;
    toggleLines: () => void;
    plan: () => void;
    fillScreen: () => void;
    leave: () => void;
  }

  let { tour, click, toggleLines, plan, fillScreen, leave }: Props = $props();
  const playback = use(Playback);
  const { game } = $derived(tour.material);
  const [number, count] = $derived(
    tour.byLine ? [playback.index + 1, game?.utterances.length ?? 0] : [tour.number, tour.steps.length],
  );
  const showsLines = $derived(tour.byLine || /^(model|turns)$|bookmarks$/i.test(tour.step.section));
  const atStart = $derived(!tour.byLine && tour.step.section === 'title');
  let fullscreenElement = $state<Element | null>(null);
</script>

<svelte:document bind:fullscreenElement />

<footer class="muted" style:--progress="{(100 * number) / (count || 1)}%">
  <p aria-live={playback.playing ? 'off' : 'polite'}>
    <span class="visually-hidden">{tour.byLine ? '' : `${tour.title}: step`}</span>
    {tour.byLine ? 'Line' : ''}
    {number} of {count}
  </p>
  {#if showsLines}
    {#if game?.staged}<p>Staged game</p>{/if}
    <Parts place="presenting" />
  {/if}
  <div class="working"><StageProgress /></div>
  <nav class={{ shy: !atStart }} aria-label="The talk">
    <button class="quiet" aria-label="Back" onclick={() => click(-1)}>‹</button>
    <button class="quiet" aria-label="On" onclick={() => click(1)}>›</button>
    <button class="quiet" aria-haspopup="dialog" onclick={plan}>Plan</button>
    <button class="quiet" onclick={toggleLines}>{tour.byLine ? 'Tour' : 'Line by line'}</button>
    {#if document.fullscreenEnabled && !fullscreenElement}
      <button class="quiet" onclick={fillScreen}>Full screen</button>
    {/if}
    <button class="quiet" aria-label="Stop presenting" title="Stop presenting" onclick={leave}>✕</button>
  </nav>
</footer>

<style>
  footer {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0 1rem;
    min-height: 2.1rem;
    padding: 0 2rem 0.15rem;
    background: linear-gradient(90deg, var(--accent) var(--progress), var(--line) 0) bottom / 100% 0.15rem
      no-repeat var(--panel);
    white-space: nowrap;
  }
  .working {
    flex: 0 1 26rem;
    min-width: 0;
  }
  /* On one row, so that the slide keeps its height while something runs. */
  .working :global(label) {
    flex: 1;
    grid-template-columns: minmax(0, auto) minmax(2.5rem, 1fr);
    align-items: center;
    gap: 0.5rem;
  }
  footer :global(button) {
    padding: 0 0.5rem;
  }
  nav {
    display: flex;
    margin-inline-start: auto;
    background: var(--panel);
  }
  /* The hall does not need them. They come for a pointer or the Tab key. */
  @media (hover: hover) and (orientation: landscape) {
    .shy {
      position: absolute;
      inset-inline-end: 2rem;
    }
    footer:not(:hover) .shy:not(:has(:focus-visible)) {
      opacity: 0;
    }
  }
  @media (orientation: portrait) {
    footer {
      position: sticky;
      bottom: 0;
      flex-wrap: wrap;
      padding-inline: 1rem;
    }
    .working {
      flex: 1 1 0;
    }
    nav {
      flex-basis: 100%;
      justify-content: space-between;
    }
    footer nav button {
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
