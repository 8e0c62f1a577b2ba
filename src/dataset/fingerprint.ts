import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Game } from '../game/game';
import { originKey, type Split } from './layout';

const HASH_BYTES = 4;
const LANDMARKS = 4;
const LANDMARKS_TO_MATCH = 2;
/** Landmarks are among a game's longest lines. More are searched than chosen from, to allow for edits. */
const LONGEST = { chosenFrom: 12, searched: 24 };

/** By split, one entry for each game: short hashes of its origin and then of its landmarks, with spaces between. */
export type Fingerprints = Partial<Record<Split, string[]>>;

const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, HASH_BYTES));
export const originHash = ({ origin }: Game): string => (origin ? hashOf(originKey(origin)) : '-');

function longestLines({ utterances }: Game, count: number): string[] {
  const texts = utterances.map(({ text }) => text).sort((one, other) => other.length - one.length);
  return [
    ...new Set(texts.slice(0, count).map((text) => hashOf(text.toLowerCase().replace(/[^a-z0-9]/g, '')))),
  ];
}

export function fingerprintsOf(splits: ReadonlyMap<Split, readonly Game[]>): Fingerprints {
  const lines = [...splits.values()].flat().flatMap((game) => longestLines(game, LONGEST.searched));
  // A narrator's line, heard in many games, marks none of them.
  const isUnique = (hash: string): boolean => lines.indexOf(hash) === lines.lastIndexOf(hash);
  const entryOf = (game: Game): string =>
    [originHash(game), ...longestLines(game, LONGEST.chosenFrom).filter(isUnique).slice(0, LANDMARKS)].join(
      ' ',
    );
  return Object.fromEntries([...splits].map(([split, games]) => [split, games.map(entryOf)]));
}

/** Finds a game's split by its origin or, if another format has lost that, by its text. */
export function splitFinder(fingerprints: Fingerprints): (game: Game) => Split | null {
  const owners = new Map<string, { split: Split }>();
  for (const [split, entries] of Object.entries(fingerprints)) {
    for (const entry of entries) {
      const owner = { split: split as Split };
      for (const hash of entry.split(' ')) owners.set(hash, owner);
    }
  }
  return (game) => {
    const byOrigin = game.origin && owners.get(originHash(game));
    if (byOrigin) return byOrigin.split;
    const found = longestLines(game, LONGEST.searched).flatMap((hash) => owners.get(hash) ?? []);
    return (
      found.find((owner) => found.filter((one) => one === owner).length >= LANDMARKS_TO_MATCH)?.split ?? null
    );
  };
}
