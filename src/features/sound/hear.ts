import { formatTime } from '../../game/clock';
import { LensError } from '../../game/errors';
import { roughDuration } from '../../game/wording';
import { openMedia, type Job, type OpenGame } from '../../session';
import { checkLanguage, passagesIn, type Stream } from '../../speech/listening';
import { SAMPLE_RATE, type Passage } from '../../speech/passage';
import type { Heard } from '../../speech/passage-store';
import { keyOf } from './heard-recordings.svelte';
import type { Ears } from './ears.svelte';

/** Seconds of sound after which this machine's own pace is known well enough. */
const PACE_KNOWN_AFTER = 20;

/** The passages of a stream, each stored before it is handed on. */
export async function* hearStream(
  ears: Ears,
  open: OpenGame,
  heard: Heard,
  stream: Stream,
  { signal }: Job,
): AsyncGenerator<Passage> {
  const client = await ears.model.client();
  const key = keyOf(open.attached) ?? '';
  for await (const passage of passagesIn(stream, await client.manifest(), (window) =>
    client.listen(window, heard.names, signal),
  )) {
    heard = await ears.heard.add(key, heard, passage);
    signal.throwIfAborted();
    yield passage;
  }
}

interface Request {
  names: readonly string[];
  /** What was heard while listening for other names will do. */
  anyNames?: boolean;
  /** First with all that was heard before, then with each new passage. */
  onPassages?: (passages: readonly Passage[]) => Promise<void>;
}

/** Listens to what has not yet been heard of a game's recording. Returns a warning, if there is one. */
export async function hearRecording(
  ears: Ears,
  open: OpenGame,
  { names, anyNames, onPassages }: Request,
  job: Job,
): Promise<string | null> {
  const { recording } = open;
  if (!recording?.file)
    throw new LensError(`Drop ${open.awaited?.name ?? 'the recording'} on the page first.`);
  const media = await openMedia(recording.file, job.signal, 'sound');
  try {
    const client = await ears.model.client();
    const { id: model, language, pace } = await client.manifest();
    const stored = await ears.heard.load(keyOf(recording) ?? '');
    const isOfUse = stored?.model === model && (anyNames || String(stored.names) === String(names));
    const heard = isOfUse ? stored : { model, names, passages: [] };
    const [passages, start, { duration }] = [
      [...heard.passages],
      heard.passages.at(-1)?.end ?? 0,
      media.info,
    ];
    checkLanguage(passages, recording.name, language, false);
    if (start > 0) await onPassages?.(passages);
    if (duration - start > 1 / SAMPLE_RATE) await client.start();

    const began = performance.now();
    const report = (reached: number): void => {
      const own =
        reached - start > PACE_KNOWN_AFTER ? (performance.now() - began) / 1000 / (reached - start) : pace;
      const left = roughDuration((duration - reached) * own);
      job.report(
        `Listening: ${formatTime(reached)} of ${formatTime(duration)}, ${left} left`,
        reached / duration,
      );
    };
    report(start);
    for await (const passage of hearStream(
      ears,
      open,
      heard,
      { slices: media.sound({ rate: SAMPLE_RATE, start }), start },
      job,
    )) {
      passages.push(passage);
      checkLanguage(passages, recording.name, language, false);
      await onPassages?.([passage]);
      report(passage.end);
    }
    return checkLanguage(passages, recording.name, language, true);
  } finally {
    media.close();
  }
}
