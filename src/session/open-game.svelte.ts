import { History, type Author } from '../analysis/history';
import type { Carried } from '../game/carried-results';
import { layOutClock } from '../game/clock';
import { LensError } from '../game/errors';
import type { Game } from '../game/game';
import { whyPastLimits } from '../game/limits';
import type { RecordingNote } from '../game/recording';
import type { VideoInfo } from '../media/frame-source';
import type { Choices } from '../storage/saved-view';
import { randomToken } from '../storage/work-records';
import type { Job } from './jobs/job.svelte';

/** A file that has opened as a recording. */
export interface Recording extends RecordingNote {
  id: string;
  file: File;
  info: VideoInfo;
}

/** A recording that plays from its host. `Recordings.whole` fetches its file for whatever needs that. */
export interface Stream extends RecordingNote {
  file?: undefined;
  url: string;
  info: VideoInfo;
  /** Null if the host does not say. */
  bytes: number | null;
  download(job: Job): Promise<File>;
}

export type Playable = Recording | Stream;

/** A game in the page, with its recording and its undo history. */
export class OpenGame {
  /** Tells it from other open games, even from a copy. */
  readonly key = randomToken();
  /** The transcript file it came from. */
  readonly fileName: string | null;
  /** The hosted file that it is the first game of. */
  readonly address: string | null;
  /** Whether a person has ever changed it. */
  corrected: boolean;
  /** Whether it came with another person's corrections. */
  readonly received: boolean;
  /** The mode and thresholds that it came with. They hold for this game alone. */
  choices = $state.raw<Choices | null>(null);
  /** The results that it came with. */
  carried = $state.raw<Carried | null>(null);
  /** Its video is analysed unasked, although it came with results. */
  eager = $state(false);
  /** Only `Recordings` writes this; lint holds that. */
  attached = $state.raw<Playable | RecordingNote | null>(null);
  #history: History;

  constructor(
    game: Game,
    options: Partial<Pick<OpenGame, 'fileName' | 'address' | 'unedited' | 'corrected' | 'received'>> = {},
  ) {
    this.#history = $state.raw(History.of(game, options.unedited));
    this.fileName = options.fileName ?? null;
    this.address = options.address ?? null;
    this.corrected = $state(options.corrected ?? false);
    this.received = options.received ?? false;
  }

  readonly game = $derived.by(() => this.#history.present.game);
  readonly unedited: Game = $derived.by(() => this.#history.present.unedited);
  readonly clock = $derived.by(() => layOutClock(this.game));
  readonly canUndo = $derived.by(() => this.#history.canUndo);
  readonly canRedo = $derived.by(() => this.#history.canRedo);
  readonly recording = $derived(this.attached && 'info' in this.attached ? this.attached : null);
  /** Its recording, if that has a picture. */
  readonly video = $derived(this.recording?.info.soundOnly ? null : this.recording);
  /** The recording that it has, while it cannot be played. */
  readonly awaited = $derived(this.recording ? null : this.attached);

  /** The one way to change a game. It refuses one that no reader would take back. */
  edit(change: (game: Game) => Game, author: Author = 'person'): void {
    const changed = change(this.game);
    const why = whyPastLimits(changed);
    if (why) throw new LensError(`Not changed: ${why}.`);
    const history = this.#history.push(changed, author);
    this.corrected ||= author === 'person' && history !== this.#history;
    this.#history = history;
  }

  /** Returns why a person's edit was refused, or null. */
  tryEdit(change: (game: Game) => Game): string | null {
    try {
      this.edit(change);
      return null;
    } catch (error) {
      if (error instanceof LensError) return error.message;
      throw error;
    }
  }

  undo(): void {
    this.#history = this.#history.undo();
  }

  redo(): void {
    this.#history = this.#history.redo();
  }
}
