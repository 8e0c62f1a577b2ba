import { proxy } from 'comlink';
import { endsWholeRun } from '../../analysis/whole-run';
import { seenByTextModel } from '../../dataset/fusion-games';
import { mismatchOf, publishedEncoder } from '../../fusion/binding';
import { exampleOf, USE_NAMES, USES, type Example } from '../../fusion/examples';
import type { FusionWorker } from '../../fusion/fusion.worker';
import { withId, writeHead, type HeadFile } from '../../fusion/head-file';
import { LensError, messageOf } from '../../game/errors';
import { ownLabels } from '../../game/own-labels';
import { formatBytes } from '../../game/wording';
import { fingerprintOf } from '../../media/fingerprint';
import { WorkerBridge } from '../../runtime/bridge';
import type { Job, OpenGame } from '../../session';
import type { Crops, NoVideo, ProfileName } from '../../video/features';
import { windowsOf } from '../../video/windows';
import type { TextStage } from '../text';
import type { VideoStage } from '../video';
import { footageOf, type Footage } from './footage';
import type { FusionState } from './fusion-state.svelte';
import { acceptedLeftOut, withSplits, type Plan, type PlannedGame } from './plan';

const EXAMPLES_PER_MESSAGE = 200;

export interface Trainers {
  text: TextStage;
  video: VideoStage;
  fusion: FusionState;
}

type Report = (doing: string, fraction: number) => void;

/** What shows a game's utterances, and the identity of the recording that it is from. */
interface Sighted {
  videos: readonly (Crops | NoVideo | undefined)[];
  recording: string | null;
}

async function watch(
  video: VideoStage,
  { open, fetchVideo }: PlannedGame,
  { job, profile }: { job: Job; profile: ProfileName },
  report: Report,
): Promise<Sighted | string> {
  report('fetching the video', 0);
  const file = await fetchVideo?.(
    {
      signal: job.signal,
      onProgress: (loaded, total) =>
        report(
          `downloading, ${formatBytes(loaded)}${total ? ` of ${formatBytes(total)}` : ''}`,
          total ? (0.2 * loaded) / total : 0,
        ),
    },
    job,
  );
  if (!file) return 'Its video is not there.';
  // Only labelled utterances are worth decoding.
  const labels = open.game.utterances.map(ownLabels);
  const windows = windowsOf(open.clock).map((window, index) =>
    labels[index] ? window : ({ missing: 'no-time' } as const),
  );
  try {
    const onProgress = (fraction: number): void => report('watching the video', 0.2 + 0.75 * fraction);
    const videos = await video.featuresFor(job, file, windows, { profile, onProgress });
    return { videos, recording: await fingerprintOf(file) };
  } catch (error) {
    if (endsWholeRun(error)) throw error;
    return messageOf(error);
  }
}

async function lookUp({ published }: FusionState, { open }: PlannedGame): Promise<Sighted | string> {
  const { rows = [], fault } = (await published.read(open.game)) ?? {};
  return fault ?? { videos: rows, recording: null };
}

/** A game's examples, or the reason why it has none. */
async function examplesOf(
  text: TextStage,
  open: OpenGame,
  { videos, recording }: Sighted,
  job: Job,
): Promise<{ examples: Example[]; footage: Footage } | string> {
  text.readInFull(open);
  await text.complete(open, job);
  const outputs = text.computedOf(open);
  const examples = open.game.utterances.flatMap(
    (utterance, index) => exampleOf(utterance, outputs[index], videos[index]) ?? [],
  );
  return examples.length > 0
    ? { examples, footage: footageOf(open, recording) }
    : 'None of its labelled utterances falls within the video.';
}

/** Reads and watches each game in turn, hands its examples to a worker, and has the worker train on them. */
export async function runTraining(
  needs: Trainers,
  plan: Plan,
  job: Job,
  onLeftOut: (reason: string) => void,
): Promise<{ head: HeadFile; text: string }> {
  const { signal, report } = job;
  const steps = plan.games.length + 1;
  const trainer = new WorkerBridge<FusionWorker>({
    stage: 'fusion',
    spawn: () => new Worker(new URL('../../fusion/fusion.worker.ts', import.meta.url), { type: 'module' }),
  });
  try {
    const encoder = plan.published && publishedEncoder(plan.published);
    const binding = await needs.fusion.presentBinding(encoder);
    if (plan.published) await needs.fusion.published.open(plan.published, job.transfer());
    const manifest = await (await needs.text.model.client()).manifest();
    const inOrder = USES.flatMap((use) => plan.games.filter((game) => game.use === use));
    const used: (PlannedGame & { footage: Footage })[] = [];
    for (const [place, game] of inOrder.entries()) {
      const tell: Report = (doing, fraction) =>
        report(`Game ${place + 1} of ${inOrder.length}: ${doing}`, (place + fraction) / steps);
      const sighted = plan.published
        ? await lookUp(needs.fusion, game)
        : await watch(needs.video, game, { job, profile: binding.encoder.profile }, tell);
      tell('reading the transcript', 0.95);
      const outcome =
        typeof sighted === 'string' ? sighted : await examplesOf(needs.text, game.open, sighted, job);
      if (mismatchOf(binding, await needs.fusion.presentBinding(encoder)))
        throw new LensError('A model, or the video profile, was changed meanwhile.');
      if (typeof outcome === 'string') {
        onLeftOut(`“${game.open.game.title}” was left out. ${outcome}`);
        // Known now, so the later games need not be downloaded and watched first.
        if (used.at(-1)?.use !== game.use && inOrder[place + 1]?.use !== game.use)
          throw new LensError(`Every ${USE_NAMES[game.use].toLowerCase()} game was left out.`);
        continue;
      }
      const { examples, footage } = outcome;
      used.push({ ...game, footage });
      for (let first = 0; first < examples.length; first += EXAMPLES_PER_MESSAGE) {
        const some = examples.slice(first, first + EXAMPLES_PER_MESSAGE);
        await trainer.call((remote) => remote.add(game.use, place, some), signal);
      }
    }

    const fitting = (fraction: number): void => report('Training the head', (steps - 1 + fraction) / steps);
    const trained = await trainer.call((remote) => remote.train(manifest, proxy(fitting)), signal);
    const head = await withId({
      name: plan.name,
      ...binding,
      ...trained.head,
      notes: [
        ...seenByTextModel(await withSplits(used), manifest.trainingData),
        ...acceptedLeftOut(used.map(({ open }) => open.game)),
      ],
      report: trained.report,
      learntFrom: used.filter(({ use }) => use !== 'test').map(({ footage }) => footage),
    });
    return { head, text: writeHead(head) };
  } finally {
    trainer.stop();
  }
}
