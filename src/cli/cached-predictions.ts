import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { strategiesAbove } from '../game/strategy';
import type { MoveManifest } from '../moves/move-manifest';
import type { TextManifest } from '../strategy/text-manifest';
import type { TextModel } from '../strategy/text-model';
import type { TextOutput } from '../strategy/text-output';
import { loadMoveManifest, loadTextManifest, loadTextModel } from './model-folder';
import { PACKAGE_ROOT } from './paths';

const CACHE = join(PACKAGE_ROOT, '.cache', 'predictions');

type Kept = Omit<TextOutput, 'embedding'>;
export type GamePredictions = Record<'base' | 'context', Prediction[]>;

function cachePath(manifests: (TextManifest | MoveManifest)[], game: Game): string {
  const key = JSON.stringify([
    manifests,
    game.players.map(({ name, aliases }) => [name, aliases]),
    game.utterances.map(({ speaker, text }) => [speaker, text]),
  ]);
  return join(CACHE, `${createHash('sha256').update(key).digest('hex')}.json`);
}

async function keep(path: string, outputs: Kept[]): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const partial = `${path}.${process.pid}`;
  await writeFile(
    partial,
    JSON.stringify(outputs.map(({ base, context, said }) => ({ base, context, said }))),
  );
  await rename(partial, path);
}

/**
 * Each game's predictions in both modes, from the shipped model or the one in `modelFolder`.
 * The whole dataset takes minutes, so they are kept under .cache/; `fresh` computes them anyway.
 */
export async function predictionsFor(
  games: readonly Game[],
  { modelFolder, fresh = false }: { modelFolder?: string; fresh?: boolean } = {},
): Promise<{ manifest: TextManifest; predictions: GamePredictions[] }> {
  const manifest = await loadTextManifest(modelFolder);
  const manifests = [manifest, await loadMoveManifest()];
  const predictions: GamePredictions[] = [];
  let model: TextModel | undefined;
  for (const game of games) {
    const path = cachePath(manifests, game);
    const cached = fresh ? null : await readFile(path, 'utf8').catch(() => null);
    let outputs = cached ? (JSON.parse(cached) as Kept[]) : null;
    if (!outputs) {
      model ??= await loadTextModel(modelFolder);
      outputs = await model.predict(game.utterances, 0, game.players);
      await keep(path, outputs);
      if (process.stderr.isTTY)
        process.stderr.write(`Read ${predictions.length + 1} of ${games.length} games\r`);
    }
    const inMode = (mode: keyof GamePredictions, thresholds: TextManifest['thresholds']): Prediction[] =>
      outputs.map((one) => ({
        probabilities: one[mode],
        strategies: strategiesAbove(one[mode], thresholds),
        ...one.said,
      }));
    predictions.push({
      base: inMode('base', manifest.baseThresholds),
      context: inMode('context', manifest.thresholds),
    });
  }
  await model?.dispose();
  return { manifest, predictions };
}
