import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { LensError } from '../game/errors';

export class NoStorageError extends LensError {
  override name = 'NoStorageError';
}

/** A connection to IndexedDB that opens at its first use, and again after it has failed or ended. */
export class Database<Schema extends DBSchema> {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly upgrade: (created: IDBPDatabase<Schema>) => void,
  ) {}

  /** A failure's message is a clause, for the caller's own sentence. */
  open(): Promise<IDBPDatabase<Schema>> {
    return (this.#connection ??= this.#connect().catch((cause: unknown) => {
      this.#connection = undefined;
      throw cause instanceof Error && cause.name === 'VersionError'
        ? new LensError('the stored data belongs to a newer Werewolf Lens', { cause })
        : new NoStorageError('this browser gives the page no storage', { cause });
    }));
  }

  /** For what only saves time: `standIn` is the result where storage is missing, full or too new. */
  attempt<Result>(
    standIn: Result,
    work: (database: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result> {
    return this.open()
      .then(work)
      .catch(() => standIn);
  }

  async #connect(): Promise<IDBPDatabase<Schema>> {
    const database = await openDB<Schema>(this.name, this.version, {
      upgrade: this.upgrade,
      // Every release makes way for a newer one, or for a deletion of the site's data, so none stays blocked.
      blocking: () => {
        database.close();
        this.#connection = undefined;
      },
      terminated: () => (this.#connection = undefined),
    });
    return database;
  }
}
