import type { Game, Utterance } from '../game/game';
import { countLabels, ownLabels } from '../game/own-labels';
import { perStrategy, type PerStrategy } from '../game/strategy';
import { agrees } from '../metrics/f1';
import { nominalAlpha } from '../metrics/krippendorff';
import { matchLines, sameWording } from './match-lines';
import { groupByGame } from './same-game';

/** Two people who each label a game differ on far more than a tenth of its lines. */
const SUSPICIOUSLY_ALIKE = 0.9;

/** One game's labellings, line beside line. */
export interface Comparison {
  title: string;
  /** Not counting copies. */
  labellings: number;
  /** Left out, because they never differ from another labelling. */
  copies: number;
  /** Counted, though they may be corrected copies. */
  nearCopies: number;
  /** For each line of the game, that line from every labelling that gives it labels. */
  units: Utterance[][];
}

export interface Agreement {
  /** Utterances that two or more people labelled. */
  compared: number;
  /** How many of those are worded differently in the labellings. */
  reworded: number;
  /** Labelled by one person only, or not found in the other files. */
  alone: number;
  alpha: PerStrategy<number | null>;
}

/** The games that are there in two or more labellings. */
export function labellingsOfSameGame(games: readonly Game[]): Game[][] {
  const labelled = games.filter(({ utterances }) => utterances.some(ownLabels));
  return groupByGame(labelled, (game) => game).filter((group) => group.length > 1);
}

/** Each labelling's labelled lines, by their place among all the lines that any of them has. */
function alignLabellings(labellings: readonly Game[]): Map<number, Utterance>[] {
  const known: Utterance[] = [];
  return labellings.map(({ utterances }) => {
    const matches = matchLines(utterances, known);
    const placed = utterances.map((line, at) => [matches[at] ?? known.push(line) - 1, line] as const);
    return new Map(placed.filter(([, line]) => ownLabels(line)));
  });
}

function shareAlike(labelling: Map<number, Utterance>, fuller: Map<number, Utterance>): number {
  const alike = [...labelling].map(([place, { labels }]) => {
    const strategies = fuller.get(place)?.labels;
    return labels && strategies ? agrees({ labels, strategies }) : null;
  });
  const inBoth = alike.filter((one) => one !== null);
  // Most of it must be in the other, or one chance agreement would make a copy.
  return 2 * inBoth.length > alike.length ? inBoth.filter(Boolean).length / inBoth.length : 0;
}

export function compareLabellings(games: readonly Game[]): Comparison {
  const fullestFirst = games.toSorted((one, other) => countLabels(other).own - countLabels(one).own);
  const kept: Map<number, Utterance>[] = [];
  const units: Utterance[][] = [];
  let nearCopies = 0;
  for (const labelling of alignLabellings(fullestFirst)) {
    const alike = Math.max(0, ...kept.map((fuller) => shareAlike(labelling, fuller)));
    if (alike === 1) continue;
    if (alike > SUSPICIOUSLY_ALIKE) nearCopies++;
    kept.push(labelling);
    for (const [place, line] of labelling) (units[place] ??= []).push(line);
  }
  const [title, copies] = [games[0]?.title ?? '', games.length - kept.length];
  return { title, labellings: kept.length, copies, nearCopies, units: Object.values(units) };
}

/** Over the utterances of all these games. One without a person's own labels is a missing value. */
export function agreementOf(games: readonly Comparison[]): Agreement {
  const all = games.flatMap(({ units }) => units);
  const units = all.filter((unit) => unit.length > 1);
  const isReworded = ([first, ...others]: Utterance[]): boolean =>
    others.some((line) => first && line.text !== first.text && !sameWording(line, first));
  return {
    compared: units.length,
    reworded: units.filter(isReworded).length,
    alone: all.length - units.length,
    alpha: perStrategy((strategy) =>
      nominalAlpha(units.map((unit) => unit.map(({ labels }) => labels?.includes(strategy)))),
    ),
  };
}
