import { LensError } from '../../game/errors';
import { openMicrophone } from '../../media/microphone';
import { pause } from '../../runtime/pause';
import type { Job } from '../../session';
import { joined, passagesIn } from '../../speech/listening';
import { SAMPLE_RATE, textOf } from '../../speech/passage';
import type { Listening } from '../sound';

const LONGEST_SECONDS = 20;
const MILLISECONDS_BETWEEN_LOOKS = 250;

interface Request {
  /** The players' names, which the model is to expect. */
  names: readonly string[];
  /** Turns the microphone off before the speaker pauses. */
  enough: AbortSignal;
  onMicrophone: (isOn: boolean) => void;
}

/** What the microphone hears, up to the first pause. Neither the sound nor the words are stored. */
export async function hearSentence(
  { model }: Listening,
  { names, enough, onMicrophone }: Request,
  job: Job,
): Promise<string> {
  const client = await model.client();
  await client.start();
  const finished = new AbortController();
  const off = AbortSignal.any([job.signal, enough, finished.signal]);
  off.throwIfAborted();
  const sounds: Float32Array[] = [];
  const { ended } = await openMicrophone(SAMPLE_RATE, off, (sound) => sounds.push(sound));
  const timer = setTimeout(() => finished.abort(), LONGEST_SECONDS * 1000);
  onMicrophone(true);
  job.report('Listening for a sentence');
  void ended.then(() => {
    finished.abort();
    onMicrophone(false);
  });

  async function* slices(): AsyncGenerator<Float32Array> {
    do {
      await pause(MILLISECONDS_BETWEEN_LOOKS);
      yield joined(sounds.splice(0));
    } while (!off.aborted || sounds.length > 0);
  }
  try {
    const passages = passagesIn(
      { slices: slices(), start: 0, live: true },
      await client.manifest(),
      (window) => client.listen(window, names, job.signal),
    );
    for await (const { sentences } of passages)
      if (sentences.length > 0) return sentences.map(textOf).join(' ');
  } finally {
    clearTimeout(timer);
    finished.abort();
  }
  throw new LensError('No English sentence was heard. Try again, nearer to the microphone.');
}
