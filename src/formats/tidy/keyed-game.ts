import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { SavedGame, Votes } from '../../game/analysis';

const ID_BYTES = 5;

/** It has no votes if it was saved without predictions. */
export type TidyGame = SavedGame & { votes?: Votes };

/** A game with the ids that join its rows across the tables. */
export interface KeyedGame {
  id: string;
  game: TidyGame;
  fileName: string | null;
  /** Null for somebody who does not play. */
  playerId(name: string | null | undefined): string | null;
}

/** From the game alone, so that it is the same in every export. The letter keeps it from being read as a number. */
export function gameIdOf({ origin, title, utterances: [first] }: SavedGame): string {
  const marks = origin
    ? [origin.source, origin.recordingId, origin.videoName, origin.gameId]
    : [title, first?.start, first?.text];
  return `g${bytesToHex(sha256(utf8ToBytes(JSON.stringify(marks))).subarray(0, ID_BYTES))}`;
}

export function keyedGame(id: string, game: TidyGame, fileName: string | null): KeyedGame {
  const ids = new Map<unknown, string>(game.players.map(({ name }, place) => [name, `${id}_p${place + 1}`]));
  return { id, game, fileName, playerId: (name) => ids.get(name) ?? null };
}
