<script lang="ts" module>
  import type { OpenGame } from '../../session';
  import type { Step } from './tour.svelte';

  /** Present always opens on its title, which offers to go on from here. */
  const leftAt = new WeakMap<OpenGame, Step>();
</script>

<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { Keys, Library, Navigation, Notices, phone, Playback, Results, shortcut, use } from '../../session';
  import { Listening } from '../sound';
  import { TextStage } from '../text';
  import { VideoStage } from '../video';
  import { TurningPointState, VoteState } from '../votes';
  import { Audience } from './audience.svelte';
  import { Bookmarks } from './bookmarks.svelte';
  import { clickerStep, isHalfTyped } from './clicker';
  import CornerCode from './CornerCode.svelte';
  import Footer from './Footer.svelte';
  import { enterFullScreen, keepScreenAwake, leaveFullScreen } from './full-screen';
  import { Material } from './material.svelte';
  import Moment from './Moment.svelte';
  import PlanDialog from './PlanDialog.svelte';
  import './present.css';
  import AudienceStep from './steps/AudienceStep.svelte';
  import { Tour } from './tour.svelte';
  import TourStep from './TourStep.svelte';

  const [keys, library, navigation, notices] = [use(Keys), use(Library), use(Navigation), use(Notices)];
  const [playback, results, text, video] = [use(Playback), use(Results), use(TextStage), use(VideoStage)];
  const [bookmarks, turningPoints, votes] = [use(Bookmarks), use(TurningPointState), use(VoteState)];
  const material = new Material({ bookmarks, library, results, turningPoints, video, votes });
  const tour = new Tour({ navigation, playback }, material);
  const audience = new Audience(use(Listening));
  const atAudience = $derived(!tour.byLine && tour.step.section === 'audience');
  let screen: HTMLElement;
  let blank = $state(false);
  let planning = $state(false);

  const leave = (): void => void (navigation.view = 'game');
  // From here Space plays, where on a button it would press the button.
  const focusScreen = (): void => screen.focus();

  function fillScreen(): void {
    enterFullScreen();
    focusScreen();
  }

  /** A blank screen and an aside give way to what was there, and only the next click goes on. */
  function click(by: number): void {
    notices.age();
    scrollTo(0, 0);
    if (blank) blank = false;
    else if (audience.aside) audience.aside = false;
    else tour.advance(by);
  }

  function escape(): void {
    if (blank) blank = false;
    else if (audience.aside) audience.aside = false;
    else leave();
  }

  function toggleLines(): void {
    audience.aside = false;
    tour.toggleLines();
  }

  async function play(): Promise<void> {
    if (!playback.playing && !tour.byLine) toggleLines();
    audience.aside = false;
    // A step's player pauses the game as it goes.
    await tick();
    playback.toggle();
  }

  function reveal(): void {
    audience.aside = false;
    if (tour.byLine) votes.revealed = !votes.revealed && votes.canReveal;
    else if (material.hasVotes) tour.go({ section: 'reveal', part: votes.revealed ? 0 : 1 });
  }

  async function type(): Promise<void> {
    audience.aside = !atAudience;
    await tick();
    screen.querySelector('textarea')?.focus();
    screen.querySelector('textarea')?.select();
  }

  function listen(): void {
    audience.aside = !atAudience;
    audience.toggleVoice(votes.players.map(({ name }) => name));
  }

  function takeKeyFirst(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    // A clicker's blank button sends a full stop, which must not take a finished sentence's place.
    if (event.key === '.' && event.target instanceof HTMLTextAreaElement && !isHalfTyped(event.target)) {
      event.preventDefault();
      blank = !blank;
      return;
    }
    const step = clickerStep(event);
    const endsTyping = event.key === 'Escape' && screen.querySelector(':is(textarea, select):focus');
    // A clicker's start button sends F5, which would reload the page in the middle of the talk.
    const starts = event.key === 'F5' && !event.ctrlKey;
    if (!step && !endsTyping && !starts) return;
    event.preventDefault();
    event.stopPropagation();
    if (starts) enterFullScreen();
    if (step) click(step);
    if (endsTyping) audience.aside = false;
    blank = false;
    focusScreen();
  }

  $effect(() => {
    if (library.current && tour.number > 1) leftAt.set(library.current, tour.step);
  });

  // A truth that was shown while preparing, or on another step, must not come along to this one.
  const place = $derived(tour.byLine ? 'lines' : `${tour.step.section} ${tour.step.part}`);
  $effect.pre(() => {
    votes.revealed = place === 'reveal 1';
  });

  // Results that came with a game lack the embeddings that Figure 2 draws.
  $effect(() => {
    const open = library.current;
    if (open && !phone.current && text.sourceOf(open) === 'carried') text.readInFull(open);
  });

  onMount(() => {
    fillScreen();
    votes.select(null);
    tour.leaveEnding();
    const letSleep = keepScreenAwake();
    const unbind = keys.add(
      shortcut(['ArrowRight', 'ArrowDown', 'PageDown'], 'Next step, or next line', () => click(1)),
      shortcut(['ArrowLeft', 'ArrowUp', 'PageUp'], 'Previous step, or line', () => click(-1)),
      shortcut([' '], 'Play the game, or pause', play),
      shortcut(['l'], 'Line by line, or back to the tour', toggleLines),
      shortcut(['o'], 'The plan: skip steps, or go to one', () => (planning = true)),
      shortcut(['r'], 'Reveal the true votes, or hide them', reveal),
      shortcut(['t'], 'Type a sentence from the audience', type),
      shortcut(['v'], 'Listen to a voice from the audience', listen),
      shortcut(['b', '.'], 'Blank the screen, or bring it back', () => (blank = !blank)),
      shortcut(['F5'], 'Full screen', fillScreen),
      shortcut(['Escape'], 'Stop typing, then stop presenting', escape),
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

<div class="presenter" bind:this={screen} tabindex="-1">
  <div class="stage">
    {#if audience.aside}
      <!-- It supposes the game to stop at the playhead, and so shows nothing that is still to come. -->
      <AudienceStep {audience} heard={playback.place.time === undefined ? 0 : votes.heard} />
    {:else if tour.byLine}
      <Moment />
    {:else}
      <TourStep {tour} {audience} leftAt={library.current && leftAt.get(library.current)} />
    {/if}
  </div>
  <Footer {tour} {click} {toggleLines} {fillScreen} {leave} plan={() => (planning = true)} />
  <CornerCode />
  {#if blank}
    <button class="blank" aria-label="Bring the screen back" onclick={() => (blank = false)}></button>
  {/if}
</div>
{#if planning}<PlanDialog
    {tour}
    onclose={() => (planning = false)}
    ongo={() => (audience.aside = false)}
  />{/if}

<style>
  .presenter {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
    outline: none;
  }
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 1.1rem 2rem 0.4rem;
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
  @media (orientation: portrait) {
    .presenter {
      grid-template-rows: 1fr auto;
      height: auto;
      min-height: 100dvh;
    }
    .stage {
      grid-template-rows: 1fr;
      padding-inline: 1rem;
    }
  }
</style>
