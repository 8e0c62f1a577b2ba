import { untrack } from 'svelte';
import { LensError } from '../../game/errors';
import { OpenGame, openMedia, type Job, type Playable } from '../../session';
import { Ears, type SoundNeeds, type Wishes } from './ears.svelte';

export const NO_SPEECH_MODEL =
  'This site was built without its speech model. To add it, run “npm run speech” where huggingface.co can be reached and build the site again, or load a speech model’s folder under Settings.';

/** The jobs' code is no part of the first screen. */
export const importWork = (): Promise<typeof import('./work')> =>
  import('./work').catch((cause: unknown) => {
    throw new LensError(
      'The speech code could not be downloaded. Check the connection and reload the page.',
      { cause },
    );
  });

/** Transcribing and fitting. Neither begins without the user's word. */
export class Listening extends Ears {
  constructor(needs: SoundNeeds) {
    super(needs);
    this.#resumeWhenFileReturns();
  }

  /** Makes a game of a recording that has no transcript. One without sound is refused first, and goes on waiting. */
  transcribeNew(given: Playable, wishes: Wishes): Promise<void> {
    const open = new OpenGame({
      title: given.name.replace(/(?<=.)\.\w{1,5}$/, ''),
      players: [],
      utterances: [],
    });
    const work = async (job: Job): Promise<string> => {
      if (!this.needs.library.games.includes(open)) {
        const recording = await this.needs.recordings.whole(given, job);
        (await openMedia(recording.file, job.signal, 'sound')).close();
        this.needs.recordings.give(open, recording);
        this.needs.library.add([open]);
      }
      return this.about(open, job, async () => (await importWork()).transcribe(this, open, wishes, job));
    };
    return this.lane.run({ label: 'Opening the sound', work, resumable: true });
  }

  /** Goes on from where it stopped. With other names or another model, it begins again. */
  transcribe(open: OpenGame, wishes: Wishes = {}): Promise<void> {
    return this.#run(open, async (job) => (await importWork()).transcribe(this, open, wishes, job));
  }

  fit(open: OpenGame): Promise<void> {
    return this.#run(open, async (job) => {
      if (!this.hasModel) throw new LensError(NO_SPEECH_MODEL);
      return (await importWork()).fit(this, open, job);
    });
  }

  #run(open: OpenGame, work: (job: Job) => Promise<string>): Promise<void> {
    return this.lane.run({
      label: 'Opening the sound',
      resumable: true,
      work: async (job) => {
        if (open.recording && !open.recording.file) await this.needs.recordings.whole(open.recording, job);
        return this.about(open, job, () => work(job));
      },
    });
  }

  /** A reload loses the file. Dropping it in again is the user's word to go on. */
  #resumeWhenFileReturns(): void {
    const lacked = new WeakSet<OpenGame>();
    $effect(() => {
      for (const open of this.needs.library.games) {
        if (!open.game.hearing?.unfinished) continue;
        if (open.awaited?.origin.kind === 'file') lacked.add(open);
        else if (lacked.delete(open) && open.recording && this.hasModel)
          untrack(() => void this.transcribe(open));
      }
    });
  }
}
