import { least, sum } from 'd3';
import type { Term } from '../../votes/forecast';

/** One of the two things that the paper reads from its Figure 6, tried on some weights. */
export interface Finding {
  claim: string;
  holds: boolean;
  /** The numbers that decide it. */
  because: string;
  /** The labels of the weights that it is about. */
  about: string[];
}

const figure = (weight: number): string => weight.toFixed(2).replace('-', '−');

function candidateMatters(terms: readonly Term[]): Finding {
  const towardsVote = (side: Term['side']): number =>
    sum(terms, (term) => (term.side === side ? Math.max(0, term.weight) : 0));
  const [candidate, voter] = [towardsVote('candidate'), towardsVote('voter')];
  return {
    claim: 'A vote depends more on the candidate’s talk than on the voter’s.',
    holds: candidate > voter,
    because: `The weights towards a vote add up to ${figure(candidate)} for the candidate, and ${figure(voter)} for the voter.`,
    about: [],
  };
}

function evidenceClears(terms: readonly Term[]): Finding {
  const own = terms.filter(({ side }) => side === 'candidate');
  const evidence = own.find(({ label }) => label === 'Evidence')?.weight ?? 0;
  const others = own.filter(({ label }) => label !== 'Evidence');
  const { label = '', weight = 0 } = least(others, (term) => term.weight) ?? {};
  return {
    claim: 'Evidence does most to clear a candidate of suspicion.',
    holds: evidence < Math.min(0, weight),
    because: `A candidate’s Evidence weighs ${figure(evidence)}. The lowest of the rest is ${label}, at ${figure(weight)}.`,
    about: ['Evidence'],
  };
}

export const FINDINGS = [candidateMatters, evidenceClears];
