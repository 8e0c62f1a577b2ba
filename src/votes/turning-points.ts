import { greatest } from 'd3';
import { sharesOf } from './forecast';
import { chancesOf, type Chance, type Outcome } from './verdict';
import type { Tally, Weights } from './vote-model';

/** How far an utterance must move a chance, by its rank: the fourth and fifth are listed only if they matter. */
const LEAST_SHIFTS = [0.02, 0.02, 0.02, 0.05, 0.05];

/** What one utterance did to the outcome whose chance it moved most. */
export interface Shift {
  utterance: number;
  outcome: Outcome;
  before: number;
  after: number;
  /** What it did, as in "Priya urged a vote for Tobin". */
  reason: string;
}

type Change = Pick<Shift, 'outcome' | 'before' | 'after'>;

const sizeOf = ({ before, after }: Change): number => Math.abs(after - before);

function largestChange(earlier: readonly Chance[], later: readonly Chance[]): Change | undefined {
  return greatest(
    later.map(({ outcome, chance }, place) => ({
      outcome,
      before: earlier[place]?.chance ?? 0,
      after: chance,
    })),
    sizeOf,
  );
}

/** Takes a new tally through a game an utterance at a time, so that the caller can stop between any two. */
export function* shiftsOf(
  tally: Tally,
  weights: Weights,
  { players, utterances }: { players: number; utterances: number },
): Generator<Shift | null, void> {
  let shares = sharesOf(tally, weights, players);
  let chances: Chance[] | null = null;
  for (let utterance = 0; utterance < utterances; utterance++) {
    const [sharesBefore, chancesBefore]: [number[][], Chance[] | null] = [shares, chances];
    tally.advanceTo(utterance + 1);
    shares = sharesOf(tally, weights, players);
    const deeds = tally.latestDeeds();
    // Earlier talk fades during any line, which is not that line's doing.
    chances = deeds.length > 0 ? chancesOf(shares) : null;
    const change = chances && largestChange(chancesBefore ?? chancesOf(sharesBefore), chances);
    const deed = deeds.find(({ about }) => about === change?.outcome) ?? deeds[0];
    yield change && deed ? { ...change, utterance, reason: deed.reason } : null;
  }
}

/** The largest shifts among the first `heard` utterances, in the order in which they came. */
export function turningPointsOf(shifts: readonly Shift[], heard: number): Shift[] {
  return shifts
    .filter(({ utterance }) => utterance < heard)
    .sort((one, other) => sizeOf(other) - sizeOf(one))
    .filter((shift, rank) => sizeOf(shift) >= (LEAST_SHIFTS[rank] ?? Infinity))
    .sort((one, other) => one.utterance - other.utterance);
}
