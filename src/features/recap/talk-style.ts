import { greatest, sort } from 'd3';
import type { LabelCounts } from '../../analysis/label-counts';
import { STRATEGIES, type PerStrategy, type Strategy } from '../../game/strategy';
import { counted, whole } from '../../game/wording';

/** A nickname tells how someone talks, never whether it was true. */
export const PLAIN_WORDS: PerStrategy<{ nickname: string; one: string; many: string }> = {
  'Identity Declaration': { nickname: 'The announcer', one: 'role claim', many: 'role claims' },
  Accusation: { nickname: 'The prosecutor', one: 'accusation', many: 'accusations' },
  Interrogation: { nickname: 'The detective', one: 'question', many: 'questions' },
  'Call for Action': { nickname: 'The organiser', one: 'call to act', many: 'calls to act' },
  Defense: { nickname: 'The defender', one: 'defence', many: 'defences' },
  Evidence: { nickname: 'The witness', one: 'piece of evidence', many: 'pieces of evidence' },
};

/** One line makes no habit. */
const FEWEST_LINES = 2;
/** Of the average player's lines. */
const QUIET_BELOW = 1 / 3;
/** How far a habit must be above the table's, in standard deviations of a Poisson count. */
const LEAST_EXCESS = 0.5;

/** The strategy in which someone most exceeds what the table's rate would give in as many lines. */
function habitOf(own: LabelCounts, table: LabelCounts): Strategy | undefined {
  const excessOf = (strategy: Strategy): number => {
    const expected = (own.utterances * table.labels[strategy].count) / table.utterances;
    return (own.labels[strategy].count - expected) / Math.sqrt(expected);
  };
  const habits = STRATEGIES.filter(
    (strategy) => own.labels[strategy].count >= FEWEST_LINES && excessOf(strategy) >= LEAST_EXCESS,
  );
  return greatest(habits, excessOf);
}

export function nicknameOf(own: LabelCounts, table: LabelCounts, players: number): string {
  if (own.utterances < (QUIET_BELOW * table.utterances) / players) return 'The quiet one';
  const habit = habitOf(own, table);
  if (habit) return PLAIN_WORDS[habit].nickname;
  return STRATEGIES.filter((one) => own.labels[one].count > 0).length > 2 ? 'The all-rounder' : '';
}

/** "14 lines, with 6 accusations and 3 questions": the habit, and the commonest strategy besides. */
export function styleInWords(own: LabelCounts, table: LabelCounts): string {
  if (own.utterances === 0) return 'No lines.';
  const habit = habitOf(own, table);
  const countOf = (strategy: Strategy): number => own.labels[strategy].count;
  const deeds = sort(STRATEGIES.filter(countOf), (one) => (one === habit ? -Infinity : -countOf(one)))
    .slice(0, 2)
    .map((one) => `${whole(countOf(one))}\u00a0${PLAIN_WORDS[one][countOf(one) === 1 ? 'one' : 'many']}`);
  return `${counted(own.utterances, 'line')}, with ${deeds.join(' and ') || 'no strategy'}.`;
}
