import type { Split } from '../dataset/layout';
import type { Game } from '../game/game';
import { knownRole } from '../game/roles';
import { NO_STRATEGY, STRATEGIES, type Strategy } from '../game/strategy';

export const LABELS = [...STRATEGIES, NO_STRATEGY] as const;
export type Label = (typeof LABELS)[number];

export interface LabelCounts {
  utterances: number;
  /** How many utterances carry each label, and how many words those have in all. */
  labels: Record<Label, { count: number; words: number }>;
}

export type SpeakerCounts = Map<string | null, LabelCounts>;

export const GROUPINGS = ['source', 'player', 'role'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface CountedGame {
  game: Game;
  split: Split | null;
  counts: SpeakerCounts;
}

export interface Group extends LabelCounts {
  name: string;
}

function noCounts(): LabelCounts {
  const labels = Object.fromEntries(LABELS.map((label) => [label, { count: 0, words: 0 }]));
  return { utterances: 0, labels: labels as LabelCounts['labels'] };
}

/** `labelling` has one entry for each utterance, a person's or the model's; null ones are left out. */
export function countBySpeaker(
  game: Game,
  labelling: readonly (readonly Strategy[] | null)[],
): SpeakerCounts {
  const bySpeaker: SpeakerCounts = new Map();
  game.utterances.forEach(({ speaker, text }, index) => {
    const strategies = labelling[index];
    if (!strategies) return;
    const counts = bySpeaker.get(speaker) ?? noCounts();
    bySpeaker.set(speaker, counts);
    counts.utterances++;
    const words = text.match(/\S+/g)?.length ?? 0;
    for (const label of strategies.length ? strategies : ([NO_STRATEGY] as const)) {
      counts.labels[label].count++;
      counts.labels[label].words += words;
    }
  });
  return bySpeaker;
}

export function sumCounts(all: readonly LabelCounts[]): LabelCounts {
  const sum = noCounts();
  for (const { utterances, labels } of all) {
    sum.utterances += utterances;
    for (const label of LABELS) {
      sum.labels[label].count += labels[label].count;
      sum.labels[label].words += labels[label].words;
    }
  }
  return sum;
}

export function sourceName({ origin }: Game, split: Split | null): string {
  if (split === 'Ego4D/avalon') return 'Ego4D Avalon';
  const source = split?.split('/')[0] ?? origin?.source;
  if (!source) return 'Other games';
  return source === 'Youtube' ? 'YouTube' : 'Ego4D Werewolf';
}

function groupName({ game, split }: CountedGame, speaker: string | null, grouping: Grouping): string {
  if (grouping === 'player') return speaker ?? 'Unknown speaker';
  if (grouping === 'role') {
    const role = game.players.find(({ name }) => name === speaker)?.startRole ?? null;
    return knownRole(role) ?? role ?? 'No role given';
  }
  return sourceName(game, split);
}

/** The group with the most utterances comes first. Players of the same name in several games are one group. */
export function groupCounts(games: readonly CountedGame[], grouping: Grouping): Group[] {
  const members = new Map<string, LabelCounts[]>();
  for (const counted of games) {
    for (const [speaker, counts] of counted.counts) {
      const name = groupName(counted, speaker, grouping);
      if (!members.get(name)?.push(counts)) members.set(name, [counts]);
    }
  }
  return [...members]
    .map(([name, all]) => ({ name, ...sumCounts(all) }))
    .sort((one, other) => other.utterances - one.utterances);
}

/** The paper's AUL, in words; null for a label that nothing carries. */
export function averageLength({ labels }: LabelCounts, label: Label): number | null {
  return labels[label].count ? labels[label].words / labels[label].count : null;
}

/** Of all labels given, so that the seven shares add up to 1 although an utterance can have several. */
export function shareOf({ labels }: LabelCounts, label: Label): number {
  return labels[label].count && labels[label].count / LABELS.reduce((sum, one) => sum + labels[one].count, 0);
}
