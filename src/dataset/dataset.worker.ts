import { expose } from 'comlink';
import type { Game } from '../game/game';
import { Dataset, type DatasetSource } from './dataset';
import type { Split } from './layout';

/** Few enough that the page unpacks them without a stutter. */
const GAMES_PER_MESSAGE = 15;

let waiting: Game[] = [];

const api = {
  /** Says whether the split is there. Its games then come from `take`, until that has none left. */
  async read(source: DatasetSource, split: Split): Promise<boolean> {
    const games = await new Dataset(source).gamesIfPresent(split);
    waiting = games ?? [];
    return games !== null;
  },
  take: (): Game[] => waiting.splice(0, GAMES_PER_MESSAGE),
};

export type DatasetApi = typeof api;
expose(api);
