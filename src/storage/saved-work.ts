import type { DBSchema, IDBPTransaction } from 'idb';
import type { Carried } from '../game/carried-results';
import type { Game } from '../game/game';
import { Database } from './database';
import {
  isCarried,
  isGame,
  isSummary,
  summarise,
  unreadable,
  WORK_VERSION,
  type UnreadableWork,
  type WorkDetails,
  type WorkDraft,
  type WorkSummary,
} from './work-records';

export const WORK_DATABASE = 'werewolf-lens-work';
const STORES = ['summaries', 'games'] as const;

/** Carried results are a record beside their game's. They are nobody's work, and so have no revision. */
const carriedKey = (key: string): string => `${key} results`;

/** Values are unknown until checked: another release, or a fault, may have written them. */
interface WorkSchema extends DBSchema {
  summaries: { key: string; value: unknown };
  games: { key: string; value: unknown };
}

export interface StoredGame {
  summary: WorkSummary;
  game: Game;
  unedited?: Game;
  carried?: Carried;
}

function deleteIn(
  transaction: IDBPTransaction<WorkSchema, typeof STORES, 'readwrite'>,
  key: string,
): Promise<void>[] {
  const [summaries, games] = [transaction.objectStore('summaries'), transaction.objectStore('games')];
  return [summaries.delete(key), games.delete(key), games.delete(carriedKey(key))];
}

/** The games that the browser keeps, in IndexedDB. */
export class SavedWork {
  readonly #database = new Database<WorkSchema>(WORK_DATABASE, WORK_VERSION, (created) => {
    STORES.forEach((name) => created.createObjectStore(name));
  });

  /** In the order they were opened, with the unreadable ones apart. */
  async list(): Promise<{ summaries: WorkSummary[]; unreadable: UnreadableWork[] }> {
    const { store } = (await this.#database.open()).transaction('summaries');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return {
      summaries: values.filter(isSummary).sort((one, other) => one.order - other.order),
      unreadable: keys.flatMap((key, place) =>
        isSummary(values[place]) ? [] : [unreadable(key, values[place])],
      ),
    };
  }

  async load(key: string): Promise<StoredGame | UnreadableWork | undefined> {
    const { summary, game } = await this.raw(key);
    if (summary === undefined) return undefined;
    if (!isSummary(summary) || !isGame(game)) return unreadable(key, summary, game);
    const { unedited, ...present } = game as Game & { unedited?: unknown };
    const carried = await (await this.#database.open()).get('games', carriedKey(key));
    return {
      summary,
      game: present,
      unedited: isGame(unedited) ? unedited : undefined,
      carried: isCarried(carried) ? carried : undefined,
    };
  }

  /** As stored, readable or not. */
  async raw(key: string): Promise<{ summary: unknown; game: unknown }> {
    const transaction = (await this.#database.open()).transaction(STORES);
    const [summary, game] = await Promise.all(STORES.map((name) => transaction.objectStore(name).get(key)));
    return { summary, game };
  }

  /**
   * Writes the game as `revision`, unless the record holds work that the draft does not descend from.
   * Returns the revision now stored, or null for such a conflict. Check and write are one transaction.
   */
  async save(draft: WorkDraft, revision: string): Promise<string | null> {
    const { details, replaces, unedited } = draft;
    // In one record, so that the lines which both have are stored once.
    const game = unedited ? { ...draft.game, unedited } : draft.game;
    const durability = details.corrected ? 'strict' : 'relaxed';
    const transaction = (await this.#database.open()).transaction(STORES, 'readwrite', { durability });
    const [summaries, games] = [transaction.objectStore('summaries'), transaction.objectStore('games')];

    const write = async (): Promise<string | null> => {
      const old = await summaries.get(details.key);
      if (old !== undefined && !(isSummary(old) && replaces.includes(old.revision))) {
        const same = isSummary(old) && JSON.stringify(await games.get(details.key)) === JSON.stringify(game);
        return same ? old.revision : null;
      }
      await games.put(game, details.key);
      await summaries.put(summarise(draft, revision), details.key);
      return revision;
    };
    const written = write().catch((error: unknown) => {
      try {
        // A put that throws would otherwise leave the one before it to be committed alone.
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw transaction.error ?? error;
    });
    return (await Promise.all([written, transaction.done]))[0];
  }

  /** Changes what is known about a game, which never conflicts with work on it. */
  async note(key: string, change: Partial<WorkDetails>): Promise<void> {
    const { store, done } = (await this.#database.open()).transaction('summaries', 'readwrite');
    const written = store.get(key).then(async (old) => {
      if (isSummary(old)) await store.put({ ...old, ...change }, key);
    });
    await Promise.all([written, done]);
  }

  async keepCarried(key: string, carried: Carried | null): Promise<void> {
    const database = await this.#database.open();
    await (carried
      ? database.put('games', carried, carriedKey(key))
      : database.delete('games', carriedKey(key)));
  }

  /** Deletes those of the games that nobody has corrected, judged at the moment of deleting. */
  async deleteUntouched(keys: readonly string[]): Promise<void> {
    const transaction = (await this.#database.open()).transaction(STORES, 'readwrite');
    const deletions = keys.map(async (key) => {
      const summary = await transaction.objectStore('summaries').get(key);
      if (!isSummary(summary) || summary.corrected) return;
      await Promise.all(deleteIn(transaction, key));
    });
    await Promise.all([...deletions, transaction.done]);
  }

  async delete(keys: readonly string[]): Promise<void> {
    const transaction = (await this.#database.open()).transaction(STORES, 'readwrite');
    const deletions = keys.flatMap((key) => deleteIn(transaction, key));
    await Promise.all([...deletions, transaction.done]);
  }
}
