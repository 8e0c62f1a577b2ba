// What a comparison says of itself, in the same words in the page, on the command line and in LaTeX.
import { format, rollups } from 'd3';
import { counted, whole } from '../../game/wording';
import type { Estimate } from '../../metrics/bootstrap';
import type { Comparison, Extent } from './comparison';
import type { Question } from './question';

/** With fewer, percentile intervals hold the true rate much less often than they claim. */
export const ENOUGH_GAMES = 10;
const NAMES_LISTED = 4;

export const inWords = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

function someOf(names: readonly string[], separator: string): string {
  const more = names.length > NAMES_LISTED ? ` and ${whole(names.length - NAMES_LISTED)} more` : '';
  return names.slice(0, NAMES_LISTED).join(separator) + more;
}

export function extentInWords({ games, players, lines }: Extent): string {
  return `${counted(games, 'game')}, ${counted(players, 'player')}, ${counted(lines, 'line')}`;
}

export function groupingInWords({ by }: Question): string {
  return by.length > 0
    ? ` by ${inWords(by.map(({ title, own }) => (own ? title : title.toLowerCase())))}`
    : '';
}

export function titleOf(question: Question): string {
  return `${question.of === 'moves' ? 'Moves' : 'Strategies'}${groupingInWords(question)}`;
}

export function unitOf({ per }: Question, isDifference = false): string {
  if (per === 'minute') return 'utterances for each player and minute';
  return isDifference ? 'percentage points' : 'percent of utterances';
}

export function captionOf({ question, difference }: Comparison): string {
  const ofDifference =
    difference && question.per === 'utterance' ? ` The difference is in ${unitOf(question, true)}.` : '';
  return `${titleOf(question)}, in ${unitOf(question)}, with 95% intervals from resampling whole games.${ofDifference}`;
}

/** As tables show it: a rate and, unless it rests on one game, its interval. */
export function estimateInWords(
  { value, low, high }: Estimate,
  { per }: Question,
  isDifference = false,
): { rate: string; interval: string } {
  const [scale, precision] = per === 'minute' ? [1, '.2f'] : [100, '.1f'];
  const shown = (number: number, sign = ''): string =>
    Number.isNaN(number) ? '–' : format(sign + precision)(scale * number);
  return {
    rate: shown(value, isDifference && value > 0 ? '+' : ''),
    interval: Number.isNaN(low) ? '' : `[${shown(low)}, ${shown(high)}]`,
  };
}

export function whoseLabels({ fates: { person, model } }: Comparison): 'person' | 'model' | 'mixed' {
  return person > 0 && model > 0 ? 'mixed' : person > 0 ? 'person' : 'model';
}

export function labelsInWords(comparison: Comparison): string {
  const { person, model } = comparison.fates;
  return {
    person: 'A person’s labels were counted.',
    model: 'The model’s labels were counted.',
    mixed: `Labels are mixed: a person’s on ${counted(person, 'line')}, and the model’s on ${whole(model)}.`,
  }[whoseLabels(comparison)];
}

/** Null where every line was counted. */
export function leftOutInWords({ fates, notPlaying }: Comparison): string | null {
  const reasons = [
    [fates.notPlaying, `of speakers who do not play (${someOf(notPlaying, ', ')})`],
    [fates.unlabelled, 'that no person labelled'],
    [fates.accepted, 'whose prediction was only accepted'],
    [fates.unread, 'that the model has not read'],
    [fates.untimed, 'without a time or a speaker'],
  ] as const;
  const listed = reasons
    .filter(([lines]) => lines > 0)
    .map(([lines, why]) => `${counted(lines, 'line')} ${why}`);
  return listed.length > 0 ? `Left out: ${inWords(listed)}.` : null;
}

/** What the games themselves give reason to doubt. */
export interface SetDoubts {
  /** Games that the model learnt from. */
  trainingData: number;
  /** Games that are in the set more than once. */
  repeated: number;
}

function tooFewGames({ groups }: Comparison): string[] {
  const few = groups.filter(({ games }) => games > 1 && games < ENOUGH_GAMES);
  const single = groups.filter(({ games }) => games === 1);
  const named = (some: typeof groups): string =>
    some.length === groups.length
      ? 'every group'
      : someOf(
          some.map(({ name }) => `“${name}”`),
          ', ',
        );
  return [
    few.length > 0 &&
      `Too few games: with under ${ENOUGH_GAMES}, intervals come out too narrow. That holds for ${named(few)}.`,
    single.length > 0 && `Too few games: one alone gives no interval. That holds for ${named(single)}.`,
  ].filter((text) => text !== false);
}

function twinValues({ question, groups }: Comparison): string[] {
  return question.by.flatMap((_, at) => {
    const values = new Set(groups.flatMap(({ values }) => values[at] ?? []));
    return rollups(
      values,
      (alike) => alike,
      (value) => value.toLowerCase(),
    )
      .filter(([, alike]) => alike.length > 1)
      .map(([, [one, other]]) => `“${one}” and “${other}” count as two groups.`);
  });
}

/** The factors that no counted line has a value of. */
export function emptyFactors({ question, groups }: Comparison): Question['by'] {
  return question.by.filter(
    (_, at) => groups.length > 0 && groups.every(({ values }) => values[at] === null),
  );
}

export function cautionsOf(comparison: Comparison, { trainingData, repeated }: SetDoubts): string[] {
  const { fates, groups, question } = comparison;
  const outcome = question.by.findIndex(({ name, own }) => name === 'outcome' && !own);
  const isPartial = fates.person > 0 && fates.unlabelled + fates.accepted > 0;
  return [
    ...emptyFactors(comparison).map(({ title }) => `No line here has a value for “${title}”.`),
    groups.some(({ values }) => values[outcome] === null) &&
      'Who won is known only where every player has a vote and an ending role, and not in Ego4D’s games, whose votes are unreliable.',
    ...tooFewGames(comparison),
    ...twinValues(comparison),
    isPartial &&
      `A person labelled the ${question.of} of only some lines. If those were corrections, they are no fair sample.`,
    fates.model > 0 &&
      trainingData > 0 &&
      `The model learnt from ${counted(trainingData, 'game')} here, and labels those better than new ones.`,
    repeated > 0 &&
      `The set holds ${counted(repeated, 'game')} more than once. Each copy counts as a game, which narrows the intervals.`,
  ].filter((text) => text !== false);
}
