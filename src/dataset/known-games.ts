import { splitFinder } from './fingerprint';
import fingerprints from './fingerprints.json';

/** The split of the public dataset that holds a game. scripts/write-fingerprints.ts writes the hashes. */
export const knownSplitOf = splitFinder(fingerprints);
