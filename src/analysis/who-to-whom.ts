import type { MoveKind } from '../game/moves';
import type { Said } from './said-moves';

export const EXCHANGE_KINDS = ['accuse', 'defend', 'ask'] as const satisfies MoveKind[];
export type ExchangeKind = (typeof EXCHANGE_KINDS)[number];

export interface Direction {
  speaker: string;
  target: string;
}

/** All that one player has put to another, or said of them: for each kind, its lines in order. */
export type Exchange = Direction & Record<ExchangeKind, number[]>;

export interface WhoToWhom {
  exchanges: Exchange[];
  /** Moves of these kinds whose speaker or target is no known player. */
  untold: number;
}

const isExchangeKind = (kind: MoveKind): kind is ExchangeKind => EXCHANGE_KINDS.some((one) => one === kind);

export const keyOfDirection = ({ speaker, target }: Direction): string => JSON.stringify([speaker, target]);

export function whoToWhom(names: readonly string[], said: readonly Said[]): WhoToWhom {
  const players = new Set(names);
  const exchanges = new Map<string, Exchange>();
  let untold = 0;
  for (const { line, speaker, moves } of said) {
    for (const move of moves) {
      const [{ kind }, [target]] = [move, move.players];
      if (!isExchangeKind(kind) || target === speaker) continue;
      if (speaker === null || target === undefined || !players.has(speaker) || !players.has(target)) {
        untold++;
        continue;
      }
      const key = keyOfDirection({ speaker, target });
      const exchange = exchanges.get(key) ?? { speaker, target, accuse: [], defend: [], ask: [] };
      exchange[kind].push(line);
      exchanges.set(key, exchange);
    }
  }
  return { exchanges: [...exchanges.values()], untold };
}

/** At most `most` of the players, in their order: those with the most moves by them or at them. */
export function mostInvolved(
  names: readonly string[],
  exchanges: readonly Exchange[],
  most: number,
): string[] {
  const counts = new Map<string, number>();
  for (const { speaker, target, accuse, defend, ask } of exchanges) {
    const count = accuse.length + defend.length + ask.length;
    for (const name of [speaker, target]) counts.set(name, (counts.get(name) ?? 0) + count);
  }
  const ranked = names.toSorted((one, other) => (counts.get(other) ?? 0) - (counts.get(one) ?? 0));
  const kept = new Set(ranked.slice(0, most));
  return names.filter((name) => kept.has(name));
}

/** One player's accusations of another. */
export interface Charge extends Direction {
  count: number;
  /** The line of the first. */
  since: number;
  /** The last line before it in which they defended the same player. */
  defended: number | undefined;
}

/** The `most` charges that were pressed hardest, in the order in which they began. A turn after a defence counts double. */
export function mainCharges(exchanges: readonly Exchange[], most: number): Charge[] {
  const weight = ({ count, defended }: Charge): number => count * (defended === undefined ? 1 : 2);
  return exchanges
    .flatMap(({ speaker, target, accuse: [since, ...others], defend }): Charge[] => {
      if (since === undefined) return [];
      const defended = defend.findLast((line) => line < since);
      return [{ speaker, target, count: others.length + 1, since, defended }];
    })
    .sort((one, other) => weight(other) - weight(one) || one.since - other.since)
    .slice(0, most)
    .sort((one, other) => one.since - other.since);
}
