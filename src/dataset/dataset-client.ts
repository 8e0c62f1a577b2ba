import type { Remote } from 'comlink';
import type { Game } from '../game/game';
import { WorkerBridge } from '../runtime/bridge';
import type { DatasetSource } from './dataset';
import type { DatasetApi } from './dataset.worker';
import { SPLITS, type Split } from './layout';

async function gamesOf(
  remote: Remote<DatasetApi>,
  source: DatasetSource,
  split: Split,
): Promise<Game[] | null> {
  if (!(await remote.read(source, split))) return null;
  const games: Game[] = [];
  for (let some = await remote.take(); some.length; some = await remote.take()) games.push(...some);
  return games;
}

/** Each split in turn, parsed off the main thread. `games` is null for one that this copy lacks. */
export async function* readSplits(
  source: DatasetSource,
  signal: AbortSignal,
  wanted: readonly Split[] = SPLITS,
): AsyncGenerator<{ split: Split; games: Game[] | null }> {
  const bridge = new WorkerBridge<DatasetApi>({
    stage: 'dataset',
    spawn: () => new Worker(new URL('./dataset.worker.ts', import.meta.url), { type: 'module' }),
  });
  try {
    for (const split of wanted) {
      yield { split, games: await bridge.call((remote) => gamesOf(remote, source, split), signal) };
    }
  } finally {
    bridge.stop();
  }
}
