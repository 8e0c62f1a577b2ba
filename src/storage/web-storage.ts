/** A browser may deny these areas even to look at, and they may be full. Nothing here throws. */
function guarded(area: 'localStorage' | 'sessionStorage') {
  function attempt<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      return use(globalThis[area]);
    } catch {
      return null;
    }
  }
  return {
    keys: (): string[] => attempt(Object.keys) ?? [],
    read: (key: string): string | null => attempt((storage) => storage.getItem(key)),
    /** Null also for an item that is damaged. */
    readJson: (key: string): unknown => attempt((storage) => JSON.parse(storage.getItem(key) ?? '')),
    /** Says whether it was written. If not, the item keeps what it held. */
    write: (key: string, text: string): boolean => attempt((storage) => storage.setItem(key, text)) !== null,
    remove: (key: string): void => void attempt((storage) => storage.removeItem(key)),
  };
}

export const localItems = guarded('localStorage');
export const sessionItems = guarded('sessionStorage');
