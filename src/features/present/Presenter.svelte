<script lang="ts">
  import { onMount } from 'svelte';
  import Parts from '../../controls/Parts.svelte';
  import StageProgress from '../../controls/StageProgress.svelte';
  import { Keys, Library, Navigation, Playback, Recordings, shortcut, use } from '../../session';
  import { TextStage, TrySentence } from '../text';
  import { VideoPlayer } from '../video';
  import { VotePanel } from '../votes';
  import Caption from './Caption.svelte';
  import { clickerStep } from './clicker';
  import { enterFullScreen, keepScreenAwake, leaveFullScreen } from './full-screen';

  const [keys, library, navigation] = [use(Keys), use(Library), use(Navigation)];
  const [playback, recordings, text] = [use(Playback), use(Recordings), use(TextStage)];
  const game = $derived(library.current?.game);
  let screen: HTMLElement;
  let audience: HTMLElement;
  let isFullScreen = $state(false);
  let blank = $state(false);

  const leave = (): void => void (navigation.view = 'game');
  // From here Space plays, where on a button it would press the button.
  const focusScreen = (): void => screen.focus();

  function fillScreen(): void {
    enterFullScreen();
    focusScreen();
  }

  function takeKeyFirst(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    const step = clickerStep(event);
    const typing = audience.contains(document.activeElement);
    const endsTyping = typing && event.key === 'Escape';
    // A clicker's start button sends F5, which would reload the page in the middle of the talk.
    const starts = event.key === 'F5' && !event.ctrlKey;
    if (!step && !endsTyping && !starts) return;
    event.preventDefault();
    event.stopPropagation();
    if (starts) enterFullScreen();
    if (step && !blank) playback.step(step);
    blank = false;
    if (endsTyping || !typing) focusScreen();
  }

  function followFullScreen(): void {
    if (document.fullscreenElement === document.documentElement) isFullScreen = true;
    // Most browsers keep Escape to themselves in full screen, and this is all that the page hears of it.
    else if (isFullScreen && !document.fullscreenElement) leave();
  }

  onMount(() => {
    fillScreen();
    const letSleep = keepScreenAwake();
    const unbind = keys.add(
      shortcut(['t'], 'Type a sentence from the audience', () => audience.querySelector('input')?.focus()),
      shortcut(['b', '.'], 'Blank the screen, or bring it back', () => (blank = !blank)),
      shortcut(['F5'], 'Full screen', fillScreen),
      shortcut(['Escape'], 'Stop typing, then stop presenting', leave),
    );
    text.warmUp();
    return () => {
      unbind();
      letSleep();
      leaveFullScreen();
    };
  });
</script>

<svelte:window onkeydowncapture={takeKeyFirst} />
<svelte:document onfullscreenchange={followFullScreen} />

<div class={['presenter', { silent: !recordings.shownVideo }]} bind:this={screen} tabindex="-1">
  <div class="row bar">
    <h1 class="one-line">{game?.title ?? 'Werewolf Lens'}</h1>
    {#if game?.staged}<span class="muted">Staged game</span>{/if}
    <Parts place="presenting" />
    {#if game && playback.index >= 0}
      <span class="muted number">{playback.index + 1} of {game.utterances.length}</span>
    {/if}
    <StageProgress />
    <span class="muted small hint"><kbd>?</kbd> lists the keys</span>
    {#if document.fullscreenEnabled && !isFullScreen}<button onclick={fillScreen}>Full screen</button>{/if}
    <button onclick={leave}>Stop presenting</button>
  </div>
  <div class="picture"><VideoPlayer /></div>
  <div class="votes">
    {#if game}<VotePanel />{/if}
  </div>
  <div class="words">
    <Caption />
    <section class="panel stack audience" aria-label="From the audience" bind:this={audience}>
      <h2 class="muted">From the audience <kbd>t</kbd></h2>
      <TrySentence />
    </section>
  </div>
  {#if blank}
    <button class="blank" aria-label="Bring the screen back" onclick={() => (blank = false)}></button>
  {/if}
</div>

<style>
  .presenter {
    display: grid;
    grid-template:
      'bar bar' auto
      'picture votes' minmax(0, 1fr)
      'words words' max(13.5rem, 29vh) / minmax(0, 59fr) minmax(0, 41fr);
    gap: var(--gap);
    height: 100dvh;
    padding: var(--gap);
    outline: none;
  }
  .silent {
    grid-template-columns: minmax(0, 30fr) minmax(0, 70fr);
  }
  .bar {
    grid-area: bar;
    column-gap: 0.9rem;
  }
  h1 {
    max-width: min(30rem, 100%);
    font-size: 1.2rem;
  }
  .picture {
    grid-area: picture;
  }
  .votes {
    grid-area: votes;
    font-size: 1.2rem;
  }
  .words {
    grid-area: words;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 74fr) minmax(0, 26fr);
    gap: var(--gap);
  }
  .audience {
    padding: 0.8rem;
    font-size: 1.2rem;
    overflow-y: auto;
  }
  /* While a sentence is typed, it takes the large type and the utterance gives way. */
  .words:has(.audience:focus-within) {
    grid-template-columns: minmax(0, 26fr) minmax(0, 74fr);
    font-size: 0.55rem;
  }
  .audience:focus-within {
    font-size: 2.3rem;
  }
  .blank {
    position: fixed;
    inset: 0;
    z-index: 40;
    background: #000;
    border: 0;
    border-radius: 0;
    cursor: none;
  }
  @media (width < 800px), (height < 480px) {
    .presenter {
      grid-template: 'bar' auto 'picture' min(56vw, 60vh) 'words' auto 'votes' 26rem / minmax(0, 1fr);
      height: auto;
    }
    .words,
    .words:has(.audience:focus-within) {
      grid-template: 13rem auto / minmax(0, 1fr);
      font-size: 0.65rem;
    }
    .audience:focus-within {
      font-size: 1.2rem;
    }
    .hint {
      display: none;
    }
  }
</style>
