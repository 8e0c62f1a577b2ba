import { History, type Author } from '../analysis/history';
import { layOutClock } from '../game/clock';
import { LensError } from '../game/errors';
import type { Game } from '../game/game';
import { whyPastLimits } from '../game/limits';
import type { RecordingNote } from '../game/recording';
import type { VideoInfo } from '../media/frame-source';
import type { Choices } from '../storage/saved-view';
import { randomToken } from '../storage/work-records';

/** A file that has opened as a recording. */
export interface Recording extends RecordingNote {
  id: string;
  file: File;
  info: VideoInfo;
}

/** A game in the page, with its recording and its undo history. */
export class OpenGame {
  /** Tells it from other open games, even from a copy. */
  readonly key = randomToken();
  /** The transcript file it came from. */
  readonly fileName: string | null;
  /** Whether a person has ever changed it. */
  corrected: boolean;
  /** Whether it came with another person's corrections. */
  readonly received: boolean;
  /** The mode and thresholds that it came with. They hold for this game alone. */
  choices = $state.raw<Choices | null>(null);
  /** Only `Recordings` writes this; lint holds that. */
  attached = $state.raw<Recording | RecordingNote | null>(null);
  #history: History;

  constructor(
    game: Game,
    options: Partial<Pick<OpenGame, 'fileName' | 'unedited' | 'corrected' | 'received'>> = {},
  ) {
    this.#history = $state.raw(History.of(game, options.unedited));
    this.fileName = options.fileName ?? null;
    this.corrected = $state(options.corrected ?? false);
    this.received = options.received ?? false;
  }

  readonly game = $derived.by(() => this.#history.present.game);
  readonly unedited: Game = $derived.by(() => this.#history.present.unedited);
  readonly clock = $derived.by(() => layOutClock(this.game));
  readonly canUndo = $derived.by(() => this.#history.canUndo);
  readonly canRedo = $derived.by(() => this.#history.canRedo);
  readonly recording = $derived(this.attached && 'file' in this.attached ? this.attached : null);
  /** Its recording, if that has a picture. */
  readonly video = $derived(this.recording?.info.soundOnly ? null : this.recording);
  /** The recording that it has, while the file is not at hand. */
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
