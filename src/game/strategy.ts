/** The paper's six persuasion strategies, in the order that every model and file uses. */
export const STRATEGIES = [
  'Identity Declaration',
  'Accusation',
  'Interrogation',
  'Call for Action',
  'Defense',
  'Evidence',
] as const;

/** What an utterance with none of the six is called. It is never stored as a label. */
export const NO_STRATEGY = 'No Strategy';

export type Strategy = (typeof STRATEGIES)[number];
export type PerStrategy<Value> = Record<Strategy, Value>;

export const STRATEGY_MEANINGS: PerStrategy<string> = {
  'Identity Declaration': 'Says which role they have.',
  Accusation: 'Claims that someone is lying, or has a role.',
  Interrogation: 'Asks about a role or an action.',
  'Call for Action': 'Urges others to do something.',
  Defense: 'Speaks up for themself or another.',
  Evidence: 'Offers a fact about the game.',
};

export function perStrategy<Value>(
  valueOf: (strategy: Strategy, index: number) => Value,
): PerStrategy<Value> {
  return Object.fromEntries(
    STRATEGIES.map((strategy, index) => [strategy, valueOf(strategy, index)]),
  ) as PerStrategy<Value>;
}

export function isStrategy(name: string): name is Strategy {
  return (STRATEGIES as readonly string[]).includes(name);
}

export function strategiesAbove(
  probabilities: PerStrategy<number>,
  thresholds: PerStrategy<number>,
): Strategy[] {
  return STRATEGIES.filter((strategy) => probabilities[strategy] >= thresholds[strategy]);
}
