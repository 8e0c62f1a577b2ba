import type { Game } from '../game/game';
import { originHash, splitFinder, type Fingerprints } from './fingerprint';
import fingerprints from './fingerprints.json';
import type { Split } from './layout';

/**
 * The split of the public dataset that holds a game. scripts/write-fingerprints.ts writes the hashes.
 * There are none for Ego4D's test split.
 */
export const knownSplitOf = splitFinder(fingerprints);

/** Whether these are the split's games as published, in order, so that a game's number means the same game. */
export function isPublishedSplit(split: Split, games: readonly Game[]): boolean {
  const entries = (fingerprints as Fingerprints)[split] ?? [];
  return (
    entries.length === games.length && games.every((game, at) => entries[at]?.startsWith(originHash(game)))
  );
}
