import { formatTime } from '../../game/clock';
import { openMicrophone } from '../../media/microphone';
import { toPcm } from '../../media/wav';
import { OpenGame, type Job } from '../../session';
import { joined } from '../../speech/listening';
import { SAMPLE_RATE } from '../../speech/passage';
import { addToTake } from '../../storage/microphone-takes';
import { randomToken } from '../../storage/work-records';
import { hearStream } from './hear';
import type { Ears, Take, Wishes } from './ears.svelte';
import { addLines, noteHearing } from './transcribing';

const LONGEST_SECONDS = 2 * 3600;
const SAMPLES_PER_STORED_PART = 2 * SAMPLE_RATE;

/** Sound that waits for the model. A reader gets all that has come since it last asked. */
class Backlog {
  readonly #sounds: Float32Array[] = [];
  #wake = (): void => undefined;
  #isOpen = true;

  add(sound: Float32Array): void {
    this.#sounds.push(sound);
    this.#wake();
  }

  close(): void {
    this.#isOpen = false;
    this.#wake();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Float32Array> {
    while (this.#isOpen || this.#sounds.length > 0) {
      if (this.#sounds.length > 0) yield joined(this.#sounds.splice(0));
      else await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }
}

function newGame(): OpenGame {
  const when = new Date().toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return new OpenGame({ title: `Live, ${when}`, players: [], utterances: [] });
}

/** Makes a game of what the microphone hears, until it is stopped. However that comes about, the sound is kept. */
export async function record(
  ears: Ears,
  { speakers, names }: Wishes,
  job: Job,
  onTake: (take: Take | null) => void,
): Promise<string> {
  const { navigation, notices, playback, library, recordings } = ears.needs;
  const { id: model } = await (await ears.model.client()).manifest();
  const [open, take, backlog, off] = [newGame(), randomToken(), new Backlog(), new AbortController()];
  const stop = (): void => off.abort();
  job.signal.addEventListener('abort', stop);
  job.signal.throwIfAborted();

  const unstored: Float32Array[] = [];
  const store = async (): Promise<void> => {
    if (await addToTake(take, new Blob([toPcm(joined(unstored.splice(0)))]))) return;
    notices.show(
      'microphone',
      'warning',
      'The browser cannot store the microphone’s sound. To keep it, save a bundle under Share.',
    );
  };
  let seconds = 0;
  const { ended } = await openMicrophone(SAMPLE_RATE, off.signal, (sound) => {
    backlog.add(sound);
    if (unstored.push(sound) * sound.length >= SAMPLES_PER_STORED_PART) void store();
    seconds += sound.length / SAMPLE_RATE;
    onTake({ open, stop, level: Math.max(...sound) });
    job.report(`The microphone is on: ${formatTime(seconds)}`);
    if (seconds >= LONGEST_SECONDS) stop();
  });
  onTake({ open, stop, level: 0 });
  void ended.then(() => {
    void store();
    backlog.close();
    onTake(null);
    job.report('Finishing the last words');
  });

  try {
    recordings.give(open, { name: 'microphone.wav', id: null, origin: { kind: 'microphone', take } });
    noteHearing(open, { model, speakers, names, unfinished: true });
    ears.needs.text.warmUp();
    await navigation.showGame(open);
    await ears.about(open, job, async () => {
      const heard = { model, names: names ?? [], passages: [] };
      for await (const passage of hearStream(
        ears,
        open,
        heard,
        { slices: backlog, start: 0, live: true },
        job,
      )) {
        const follows = library.current === open && playback.index === open.game.utterances.length - 1;
        await addLines(ears, open, [passage], job);
        if (follows && library.current === open) playback.select(open.game.utterances.length - 1);
      }
    });
  } finally {
    stop();
  }
  noteHearing(open, { unfinished: undefined });
  if ((await ended) === 'lost') return 'The microphone was disconnected. What it heard is kept.';
  return seconds >= LONGEST_SECONDS ? 'The microphone stopped at its limit of two hours.' : '';
}
