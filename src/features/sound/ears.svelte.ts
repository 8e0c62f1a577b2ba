import { untrack } from 'svelte';
import type { Hearing } from '../../game/game';
import {
  ModelSlot,
  type OpenGame,
  SHIPPED_MODELS,
  type Job,
  type Keeper,
  type Lane,
  type Needs,
} from '../../session';
import type { SpeechClient } from '../../speech/speech-client';
import type { TextStage } from '../text';
import { HeardRecordings, keyOf } from './heard-recordings.svelte';

export type SoundNeeds = Needs<
  'library' | 'navigation' | 'notices' | 'playback' | 'recordings' | 'scheduler' | 'settings'
> & { keeper: Keeper; text: Pick<TextStage, 'warmUp'> };

/** What the user has said about the players. */
export type Wishes = Pick<Hearing, 'speakers' | 'names'>;

/** The microphone while it is on. */
export interface Take {
  open: OpenGame;
  /** The last moment's loudest sample, from 0 to 1. */
  level: number;
  stop(): void;
}

/** What every job that listens works with: the model, its lane, and what has been heard. */
export class Ears {
  readonly model: ModelSlot<SpeechClient>;
  readonly lane: Lane;
  readonly heard: HeardRecordings;
  /** The game that is being listened to. */
  subject = $state.raw<OpenGame | null>(null);

  constructor(readonly needs: SoundNeeds) {
    const importClient = async (): Promise<typeof SpeechClient> =>
      (await import('../../speech/speech-client')).SpeechClient;
    this.model = new ModelSlot(needs, { kind: 'speech', noun: 'model', importClient });
    this.lane = needs.scheduler.lane({ model: this.model });
    this.heard = new HeardRecordings(needs);
    $effect(() => {
      if (!this.lane.busy) untrack(() => this.model.unload());
    });
  }

  get hasModel(): boolean {
    return this.model.folder !== null || SHIPPED_MODELS.some(({ kind }) => kind === 'speech');
  }

  /** While it listens, and after a cancel on this game, which must not start other work. */
  goesBeforeVideo(open: OpenGame): boolean {
    const { busy, ending } = this.lane;
    return busy || (ending?.status === 'idle' && ending.order.resumable === true && ending.scene === open);
  }

  /** Runs a job's work for as long as its game is open and keeps its recording. */
  async about<Value>(open: OpenGame, job: Job, work: () => Promise<Value>): Promise<Value> {
    const key = keyOf(open.attached);
    const stopWatching = $effect.root(() => {
      $effect(() => {
        if (!this.needs.library.games.includes(open) || keyOf(open.attached) !== key) job.cancel();
      });
    });
    const end = (): void => {
      stopWatching();
      if (this.subject === open) this.subject = null;
    };
    job.signal.addEventListener('abort', end);
    this.subject = open;
    return work().finally(() => job.signal.aborted || end());
  }
}
