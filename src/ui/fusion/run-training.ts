import { proxy } from 'comlink';
import { isAbort, LensError, messageOf } from '../../game/errors';
import { sha256 } from '../../runtime/sha256';
import { bindingOf, mismatchOf } from '../../strategy/fusion/binding';
import { exampleOf, USES, type Example } from '../../strategy/fusion/examples';
import { writeHead, type HeadFile } from '../../strategy/fusion/head-file';
import type { ProfileName, UtteranceVideo } from '../../video/features';
import { windowsOf } from '../../video/windows';
import { WorkerBridge } from '../../workers/bridge';
import type { FusionWorker } from '../../workers/fusion.worker';
import { VideoClient } from '../../workers/video-client';
import { formatBytes } from '../download';
import type { Lens } from '../state/lens.svelte';
import { seenByTextModel, withSplits, type Plan, type PlannedGame } from './plan';

const EXAMPLES_PER_MESSAGE = 200;
/** These would spoil every game alike, unlike a video that cannot be decoded. */
const FATAL_ERRORS = ['ModelError', 'WorkerError'];

export interface Watcher {
  signal: AbortSignal;
  onProgress: (label: string, fraction: number) => void;
  onLeftOut: (reason: string) => void;
}

function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** A game's examples, or the reason why it has none. */
async function examplesOf(
  { open, video }: PlannedGame,
  { lens, client, profile }: { lens: Lens; client: VideoClient; profile: ProfileName },
  { signal, onProgress }: Omit<Watcher, 'onLeftOut'>,
): Promise<Example[] | string> {
  onProgress('fetching the video', 0);
  const file = await video({
    signal,
    onProgress: (loaded, total) =>
      onProgress(
        `downloading, ${formatBytes(loaded)}${total ? ` of ${formatBytes(total)}` : ''}`,
        total ? (0.2 * loaded) / total : 0,
      ),
  });
  if (!file) return 'Its video is not there.';
  onProgress('reading the transcript', 0.2);
  const outputs = await unlessAborted(lens.text.complete(open), signal);
  const { utterances } = open.game;
  // Only labelled utterances are worth decoding.
  const windows = windowsOf(open.clock).map((window, index) =>
    utterances[index]?.labels ? window : ({ missing: 'no-time' } as const),
  );
  let videos: UtteranceVideo[];
  try {
    const watching = (fraction: number): void => onProgress('watching the video', 0.25 + 0.75 * fraction);
    videos = await client.features(file, windows, { profile, signal, onProgress: watching });
  } catch (error) {
    if (isAbort(error) || (error instanceof Error && FATAL_ERRORS.includes(error.name))) throw error;
    return messageOf(error);
  }
  const examples = utterances.flatMap(
    (utterance, index) => exampleOf(utterance, outputs[index], videos[index]) ?? [],
  );
  return examples.length > 0 ? examples : 'None of its labelled utterances falls within the video.';
}

/** Reads and watches each game in turn, hands its examples to a worker, and has the worker train on them. */
export async function runTraining(
  lens: Lens,
  plan: Plan,
  watcher: Watcher,
): Promise<{ head: HeadFile; text: string }> {
  const { signal, onProgress, onLeftOut } = watcher;
  const steps = plan.games.length + 1;
  const client = new VideoClient(lens.video.source, lens.settings.backend.value);
  const trainer = new WorkerBridge<FusionWorker>({
    stage: 'fusion',
    spawn: () => new Worker(new URL('../../workers/fusion.worker.ts', import.meta.url), { type: 'module' }),
  });
  try {
    onProgress('Loading the models', 0);
    const manifest = await unlessAborted(lens.text.load(), signal);
    const binding = bindingOf(manifest, await client.identity(lens.video.profile.value));
    const tools = { lens, client, profile: binding.encoder.profile };

    const inOrder = USES.flatMap((use) => plan.games.filter((game) => game.use === use));
    const used: PlannedGame[] = [];
    for (const [place, game] of inOrder.entries()) {
      const examples = await examplesOf(game, tools, {
        signal,
        onProgress: (doing, fraction) =>
          onProgress(`Game ${place + 1} of ${inOrder.length}: ${doing}`, (place + fraction) / steps),
      });
      const textModelNow = bindingOf(await unlessAborted(lens.text.load(), signal), binding.encoder);
      if (mismatchOf(binding, textModelNow))
        throw new LensError('The text model was changed during training.');
      if (typeof examples === 'string') {
        onLeftOut(`“${game.open.game.title}” was left out. ${examples}`);
        continue;
      }
      used.push(game);
      for (let first = 0; first < examples.length; first += EXAMPLES_PER_MESSAGE) {
        const some = examples.slice(first, first + EXAMPLES_PER_MESSAGE);
        await trainer.call((remote) => remote.add(game.use, place, some), signal);
      }
    }
    client.stop();

    const fitting = (fraction: number): void =>
      onProgress('Training the head', (steps - 1 + fraction) / steps);
    const trained = await trainer.call((remote) => remote.train(manifest, proxy(fitting)), signal);
    const unnamed = {
      id: '',
      name: plan.name,
      ...binding,
      ...trained.head,
      notes: seenByTextModel(await withSplits(used), manifest.trainingData),
      report: trained.report,
    };
    const head = {
      ...unnamed,
      id: `fusion-${(await sha256(new TextEncoder().encode(writeHead(unnamed)))).slice(0, 12)}`,
    };
    return { head, text: writeHead(head) };
  } finally {
    client.stop();
    trainer.stop();
  }
}
