import { untrack } from 'svelte';
import type { Place } from '../formats/sharing/shared-game';
import { timelineToVideo, utteranceAt, videoToTimeline } from '../game/clock';
import type { Library } from './library.svelte';

const TICK_MILLISECONDS = 100;
/** Video elements report a time a hair before the one they were sent to. */
const SEEK_SLACK = 0.02;
/** A line that is played alone stops so many seconds before the next, which is more than a tick. */
const BEFORE_NEXT_LINE = 0.15;

/** The playhead and the selection that every view shares. Without a video, a timer plays the game. */
export class Playback {
  /** Seconds on the timeline. */
  time = $state(0);
  playing = $state(false);
  #moved = $state(false);
  #chosenId = $state<string | null>(null);
  /** Where playing stops by itself. */
  #stop = Infinity;
  #element: HTMLVideoElement | null = null;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly library: Library) {
    // Before the views update, so that none shows a new game at the old one's playhead.
    $effect.pre(() => {
      void library.current;
      untrack(() => this.#reset());
    });
  }

  /** The selected utterance, which follows the playhead; -1 for none. */
  readonly index = $derived.by(() => {
    const open = this.library.current;
    if (!open) return -1;
    const chosen =
      this.#chosenId === null ? -1 : open.game.utterances.findIndex(({ id }) => id === this.#chosenId);
    return chosen >= 0 ? chosen : utteranceAt(open.clock, this.time + SEEK_SLACK);
  });

  /** How many utterances have been said. Until the playhead first moves, all of them. */
  readonly heard = $derived.by(() =>
    this.#moved ? this.index + 1 : (this.library.current?.game.utterances.length ?? 0),
  );

  /** Where the playhead is; empty until it first moves. */
  readonly place: Pick<Place, 'time' | 'utterance'> = $derived.by(() => {
    const open = this.library.current;
    if (!open || !this.#moved) return {};
    const sharesItsTime = utteranceAt(open.clock, this.time) !== this.index;
    return { time: this.time, utterance: sharesItsTime ? open.game.utterances[this.index]?.id : undefined };
  });

  goTo({ time, utterance }: Place): void {
    const index = this.library.current?.game.utterances.findIndex(({ id }) => id === utterance) ?? -1;
    if (index >= 0) this.select(index);
    else if (time !== undefined) this.seek(time);
  }

  /** Selects an utterance and seeks to it. */
  select(index: number): void {
    const open = this.library.current;
    const [moment, utterance] = [open?.clock.moments[index], open?.game.utterances[index]];
    if (!moment || !utterance) return;
    this.seek(moment.time);
    // By id, because several utterances can share a time.
    this.#chosenId = utterance.id;
  }

  /** Plays one utterance, and stays on it. */
  playLine(index: number): void {
    this.select(index);
    const { moments = [], duration = 0 } = this.library.current?.clock ?? {};
    const stop = (moments[index + 1]?.time ?? duration) - BEFORE_NEXT_LINE;
    if (stop <= this.time) return this.pause();
    this.play();
    this.#stop = stop;
  }

  step(by: number): void {
    const count = this.library.current?.game.utterances.length ?? 0;
    this.select(Math.max(0, Math.min(count - 1, this.index + by)));
  }

  seek(time: number): void {
    this.time = Math.max(0, time);
    this.#moved = true;
    this.#chosenId = null;
    this.#stop = Infinity;
    const videoTime = this.#videoTime();
    if (this.#element && videoTime !== null) this.#element.currentTime = Math.max(0, videoTime);
    else if (this.#element && !this.#element.paused) this.pause();
  }

  play(): void {
    if (this.#element && !this.#element.error && (this.#videoTime() !== null || !this.library.current)) {
      if (this.#isStretch && this.time >= this.#end) this.seek(0);
      this.#element.play().catch(() => (this.playing = false));
      return;
    }
    const duration = this.library.current?.clock.duration ?? 0;
    if (this.time >= duration) this.seek(0);
    clearInterval(this.#timer);
    this.playing = true;
    let last = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#advanceTo(Math.min(duration, this.time + (now - last) / 1000));
      last = now;
      if (this.time >= duration) this.pause();
    }, TICK_MILLISECONDS);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#stop = Infinity;
    this.#element?.pause();
    this.playing = false;
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  #reset(): void {
    this.pause();
    this.time = 0;
    this.#moved = false;
    this.#chosenId = null;
    if (this.#element && this.#isStretch) this.#element.currentTime = Math.max(0, this.#videoTime() ?? 0);
  }

  /** The shown game is only a stretch of its recording, and plays from its own start to its own end. */
  get #isStretch(): boolean {
    return this.library.current?.game.evening !== undefined;
  }

  get #end(): number {
    const open = this.library.current;
    const { start = null, end = null } = open?.game.utterances.at(-1) ?? {};
    return (open?.clock.duration ?? 0) + (start === null || end === null ? 0 : end - start);
  }

  /** Ties the playhead to a video element, from where the playhead is. Returns the way to untie it. */
  attach(element: HTMLVideoElement): () => void {
    const wasPlaying = this.playing;
    this.#element = element;
    const listening = new AbortController();
    const on = (event: string, listener: () => void): void =>
      element.addEventListener(event, listener, { signal: listening.signal });
    const follow = (): void => this.#followVideo(element);
    on('timeupdate', follow);
    on('play', () => {
      clearInterval(this.#timer);
      this.playing = true;
      this.#timer = setInterval(follow, TICK_MILLISECONDS);
    });
    // The event comes late, and it may be playing again by then.
    on('pause', () => element.paused && this.pause());
    if (this.#moved || this.#isStretch) element.currentTime = Math.max(0, this.#videoTime() ?? 0);
    if (wasPlaying) this.play();
    return () => {
      listening.abort();
      if (this.#element !== element) return;
      this.#element = null;
      this.pause();
    };
  }

  #followVideo(element: HTMLVideoElement): void {
    const clock = this.library.current?.clock;
    const time = clock && videoToTimeline(clock, element.currentTime);
    if (time === null || time === undefined) return;
    // A seek outside the video stops at its edge, which must not pull the selection along.
    const wanted = Math.max(0, Math.min(this.#videoTime() ?? 0, element.duration || Infinity));
    if (element.paused && Math.abs(element.currentTime - wanted) <= SEEK_SLACK) return;
    const runsOut = this.#isStretch && this.time < this.#end && time >= this.#end && time - this.time < 1;
    this.#advanceTo(time);
    if (runsOut) this.pause();
  }

  #advanceTo(time: number): void {
    if (time >= this.#stop) {
      const [stop, chosenId] = [this.#stop, this.#chosenId];
      this.pause();
      this.seek(stop);
      this.#chosenId = chosenId;
      return;
    }
    const clock = this.library.current?.clock;
    if (clock && utteranceAt(clock, time + SEEK_SLACK) !== utteranceAt(clock, this.time + SEEK_SLACK)) {
      this.#chosenId = null;
    }
    this.time = time;
    this.#moved = true;
  }

  #videoTime(): number | null {
    const clock = this.library.current?.clock;
    return clock ? timelineToVideo(clock, this.time) : null;
  }
}
