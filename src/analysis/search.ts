import type { Prediction } from '../game/analysis';
import type { Utterance } from '../game/game';
import { phraseOf } from '../game/move-wording';
import { movesOf, type Move, type MoveKind } from '../game/moves';
import { NO_STRATEGY, type Strategy } from '../game/strategy';

export type StrategyFilter =
  { by: 'model' | 'person'; strategy: Strategy | typeof NO_STRATEGY } | { by: 'unlabelled' | 'disagreement' };

/** A kind, any move at all, or a line whose moves a person has corrected. */
export type MoveFilter = MoveKind | 'any' | 'given';

/** What is left undefined lets every utterance through. */
export interface TranscriptFilter {
  pattern?: RegExp | undefined;
  /** Null for utterances without a speaker. */
  speaker?: string | null | undefined;
  strategy?: StrategyFilter | undefined;
  move?: MoveFilter | undefined;
  /** A player whom that same move names. */
  target?: string | undefined;
}

/** Takes off accents and curls one character at a time, so that positions hold in the original. */
function fold(text: string): string {
  return text
    .replace(/[\u00c0-\u024f\u0386-\u03ce\u1e00-\u1eff]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** Finds the phrase whatever its letter case, accents, quotation marks and spacing. */
export function searchPattern(query: string): RegExp | undefined {
  const characters = [...fold(query.normalize('NFC').trim().replace(/\s+/g, ' '))];
  const pieces = characters.map((character) =>
    character === ' ' ? '\\s+' : `${character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&')}[\\u0300-\\u036f]*`,
  );
  return pieces.length ? new RegExp(pieces.join(''), 'giu') : undefined;
}

/** The text in pieces: those at odd places are matches. */
export function splitAtMatches(text: string, pattern: RegExp): string[] {
  const cuts = [...fold(text).matchAll(pattern)].flatMap((match) => [
    match.index,
    match.index + match[0].length,
  ]);
  return [0, ...cuts].map((from, place) => text.slice(from, cuts[place]));
}

function passes(filter: StrategyFilter, { labels }: Utterance, prediction: Prediction | undefined): boolean {
  if ('strategy' in filter) {
    const found = filter.by === 'model' ? prediction?.strategies : labels;
    if (!found) return false;
    return filter.strategy === NO_STRATEGY ? found.length === 0 : found.includes(filter.strategy);
  }
  if (filter.by === 'unlabelled') return labels === null;
  if (!labels || !prediction) return false;
  const { strategies } = prediction;
  return labels.length !== strategies.length || labels.some((label) => !strategies.includes(label));
}

function hasMove({ move, target }: TranscriptFilter, { givenMoves }: Utterance, moves: Move[]): boolean {
  if (move === 'given' && !givenMoves) return false;
  if (target === undefined && (move === undefined || move === 'given')) return true;
  const anyKind = move === undefined || move === 'any' || move === 'given';
  return moves.some(
    ({ kind, players }) => (anyKind || kind === move) && (target === undefined || players.includes(target)),
  );
}

/** A phrase is sought in the words, and in how the moves read: "accuses Tobin" finds "You're lying." */
export function matchingIndices(
  utterances: readonly Utterance[],
  predictions: readonly (Prediction | undefined)[],
  filter: TranscriptFilter,
): number[] {
  const { pattern, speaker, strategy } = filter;
  const isFound = (text: string): boolean => !pattern || fold(text).search(pattern) >= 0;
  return utterances.flatMap((utterance, index) => {
    const moves = movesOf(utterance, predictions[index]);
    return (speaker === undefined || utterance.speaker === speaker) &&
      (!strategy || passes(strategy, utterance, predictions[index])) &&
      hasMove(filter, utterance, moves) &&
      (isFound(utterance.text) || moves.map(phraseOf).some(isFound))
      ? [index]
      : [];
  });
}
