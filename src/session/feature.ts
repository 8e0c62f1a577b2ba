import type { Component } from 'svelte';
import type { Mode } from '../game/analysis';
import type { Job } from './jobs/job.svelte';
import type { ModelSlot } from './model-slot.svelte';
import type { Predictor } from './results.svelte';

/** A component whose code is fetched when it is first shown. */
export type Loader = () => Promise<{ default: Component<never> | Component }>;

/** The places in the header, in the game view, in Present and in Settings. */
export type Slot =
  | 'header'
  | 'insteadOfTranscript'
  | 'badges'
  | 'besideModes'
  | 'warnings'
  | 'player'
  | 'overVideo'
  | 'underPlayer'
  | 'transcript'
  | 'votes'
  | 'lanes'
  | 'details'
  | 'weights'
  | 'besideFrames'
  | 'recap'
  | 'presenting'
  | 'settings';

export interface Part {
  slot: Slot;
  load: Loader;
  props?: Record<string, unknown>;
  /** Lower comes first in its slot; 0 unless given. */
  order?: number;
  /** The parts in 'lanes' and in 'details' take turns, and need one. */
  tab?: {
    title: string;
    /** Whether it has anything to show; always, unless given. Reactive. */
    when?: () => unknown;
    /** It comes to the front whenever this gives something new. Reactive. */
    opensFor?: () => unknown;
  };
}

export interface View {
  /** As a link gives it. */
  name: string;
  title: string;
  load: Loader;
  /** Its place among the header's tabs; without one it has no tab. */
  order?: number;
  /** It is about many games, so the shown game's own mode and thresholds do not hold in it. */
  ofManyGames?: boolean;
  /** After its title in the tab, such as a count. Reactive. */
  suffix?: () => string;
}

/** A kind of dropped file that is not a transcript or a recording. */
export interface FileKind {
  recognises(file: File): Promise<boolean>;
  /** What it throws is shown as the file's refusal. */
  open(file: File, job: Job): Promise<unknown>;
}

/** Something that the browser keeps, for the list in Settings. */
export interface StoredItem {
  name: string;
  bytes: number;
  /** It cannot be fetched or computed again, so deleting it asks first. */
  precious?: boolean;
  delete(): Promise<unknown>;
}

/** All that a feature adds to the page. Its `index.ts` has one function that returns this. */
export interface Feature<State extends object = object> {
  /** For its views to `use`, and for later features to be handed. */
  state?: State;
  /** State that only views need, so that its code is no part of the first screen. */
  viewState?: () => Promise<object[]>;
  model?: ModelSlot;
  predictors?: Partial<Record<Mode, Predictor>>;
  accepts?: FileKind;
  stores?: () => Promise<StoredItem[]>;
  parts?: Part[];
  view?: View;
  /** Opened from the header while a game is shown. */
  dialog?: { button: string; title: string; load: Loader };
}
