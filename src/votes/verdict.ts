import { range } from 'd3';
import type { Game, Player } from '../game/game';
import { seededRandom } from '../metrics/random';

/** Past this the ways that the votes can fall are too many to list, and are drawn instead. */
const MOST_PLAYERS_EXACTLY = 7;
/** A chance then has a standard error under 0.8 points. */
const DRAWS = 4000;
/** An outcome is called once it has this chance. Chosen in cross-validation: a lower one is wrong more often. */
export const CALLED_FROM = 0.6;

/** A player, by index, who goes alone or in a tie; or that nobody goes. */
export type Outcome = number | 'nobody';

export interface Chance {
  outcome: Outcome;
  chance: number;
}

/** Takes one way that the votes can fall: how many each player gets, and how likely that is. */
type Visit = (votes: number[], chance: number) => void;

/** By the rules of One Night: everyone with the most votes, unless nobody has two. */
function outcomesOf(votes: readonly number[]): Outcome[] {
  const most = Math.max(...votes);
  if (most < 2) return ['nobody'];
  const out: Outcome[] = [];
  for (let player = 0; player < votes.length; player++) if (votes[player] === most) out.push(player);
  return out;
}

function visitAll(shares: readonly number[][], visit: Visit): void {
  // Nobody can get a vote from everyone, so each player's votes are one digit in this base.
  const base = shares.length;
  const digits = shares.map((_, player) => base ** player);
  let counts = new Map([[0, 1]]);
  for (const row of shares) {
    const next = new Map<number, number>();
    counts.forEach((chance, count) =>
      row.forEach((share, candidate) => {
        const after = count + (digits[candidate] ?? 0);
        if (share > 0) next.set(after, (next.get(after) ?? 0) + chance * share);
      }),
    );
    counts = next;
  }
  for (const [count, chance] of counts) {
    const votes = digits.map((digit) => Math.floor(count / digit) % base);
    visit(votes, chance);
  }
}

/** The same draws every time, so that a chance moves only when the votes do. */
function visitSome(shares: readonly number[][], visit: Visit): void {
  const random = seededRandom(1);
  for (let draw = 0; draw < DRAWS; draw++) {
    const votes = shares.map(() => 0);
    for (const row of shares) {
      let [candidate, rest] = [0, random()];
      while (candidate < row.length - 1 && (rest -= row[candidate] ?? 0) >= 0) candidate++;
      votes[candidate] = (votes[candidate] ?? 0) + 1;
    }
    visit(votes, 1 / DRAWS);
  }
}

/**
 * Each player's chance of being voted out, in their order, and then nobody's, if each voter chooses by their row of
 * `shares` independently. A tie takes several players, so the chances can add up to more than 1.
 * Letting voters move together gives no better verdict.
 */
export function chancesOf(shares: readonly number[][]): Chance[] {
  const totals = new Float64Array(shares.length + 1);
  (shares.length > MOST_PLAYERS_EXACTLY ? visitSome : visitAll)(shares, (votes, chance) => {
    for (const outcome of outcomesOf(votes)) {
      const place = outcome === 'nobody' ? shares.length : outcome;
      totals[place] = (totals[place] ?? 0) + chance;
    }
  });
  return [...range(shares.length), 'nobody' as const].map((outcome, place) => ({
    outcome,
    chance: totals[place] ?? 0,
  }));
}

/** The outcomes that stand out, the likeliest first. None while it is too early to call. */
export function callOf<One extends Chance>(chances: readonly One[], from = CALLED_FROM): One[] {
  return chances.filter(({ chance }) => chance >= from).sort((one, other) => other.chance - one.chance);
}

/** Null unless every player's vote is known. */
export function trueOutcomesOf({ players }: Game): Outcome[] | null {
  if (players.some(({ votedFor }) => votedFor === null)) return null;
  return outcomesOf(players.map(({ name }) => players.filter(({ votedFor }) => votedFor === name).length));
}

export function nameOfOutcome(outcome: Outcome, players: readonly Player[]): string {
  return outcome === 'nobody' ? outcome : (players[outcome]?.name ?? '');
}

/** How many true votes are known, and how many of them went to the voter's likeliest candidate. */
export function hitsOf(
  players: readonly Player[],
  likeliest: readonly (number | null)[],
): { known: number; hits: number } {
  const isHit = ({ votedFor }: Player, voter: number): boolean =>
    players[likeliest[voter] ?? -1]?.name === votedFor;
  return {
    known: players.filter(({ votedFor }) => votedFor !== null).length,
    hits: players.filter(isHit).length,
  };
}
