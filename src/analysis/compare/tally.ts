import { wordCount } from '../../formats/transcripts/speech';
import { newPlayer, speakersOf, type Player, type Utterance } from '../../game/game';
import { MOVE_NOUNS } from '../../game/move-wording';
import type { Move } from '../../game/moves';
import { ownLabels } from '../../game/own-labels';
import { isPlayersLine, secondsOfLines } from '../../game/play';
import { NO_STRATEGY, type Strategy } from '../../game/strategy';
import { readerOf, type Value } from './factors';
import { MEASURES, type ComparedGame, type Question } from './question';

/** One group in one game. */
export interface Cell {
  values: Value[];
  players: Set<string>;
  lines: number;
  /** Each of its players' minutes in the game, added up. 0 unless rates are by the minute. */
  minutes: number;
  /** For each measure: the lines that have it, and their words. */
  counts: number[];
  words: number[];
}

/** What became of each line: whose labels were counted, or why none were. */
export const FATES = [
  'person',
  'model',
  'notPlaying',
  'accepted',
  'unlabelled',
  'unread',
  'untimed',
] as const;
export type Fate = (typeof FATES)[number];

export interface GameTally {
  cells: Cell[];
  fates: Record<Fate, number>;
  /** The speakers who were left out. */
  notPlaying: string[];
}

const namesOfLabels = (labels?: readonly Strategy[] | null): readonly string[] | undefined =>
  labels?.length === 0 ? [NO_STRATEGY] : (labels ?? undefined);
const namesOfMoves = (moves?: readonly Move[]): readonly string[] | undefined =>
  moves?.map(({ kind }) => MOVE_NOUNS[kind]);

/** What a person says that a line has; undefined where nobody has said. */
export function givenMeasures(line: Utterance, of: Question['of']): readonly string[] | undefined {
  return of === 'strategies' ? namesOfLabels(ownLabels(line)) : namesOfMoves(line.givenMoves);
}

function labelling(
  line: Utterance,
  prediction: ComparedGame['predictions'][number],
  { of, labels }: Question,
): { fate: Fate; has?: readonly string[] } {
  const given = labels === 'model' ? undefined : givenMeasures(line, of);
  if (given) return { fate: 'person', has: given };
  if (labels === 'person') return { fate: of === 'strategies' && line.labels ? 'accepted' : 'unlabelled' };
  const has = of === 'strategies' ? namesOfLabels(prediction?.strategies) : namesOfMoves(prediction?.moves);
  return has ? { fate: 'model', has } : { fate: 'unread' };
}

/** All that a comparison needs of one game. */
export function tallyGame(compared: ComparedGame, question: Question): GameTally {
  const { game, predictions } = compared;
  const measures: readonly string[] = MEASURES[question.of];
  const readers = question.by.map((factor) => readerOf(factor, compared));
  const takesPart = question.everyone ? () => true : isPlayersLine(game);
  const others = speakersOf(game.utterances).filter((name) => !game.players.some((one) => one.name === name));
  const present = [...game.players, ...(question.everyone ? others.map(newPlayer) : [])];
  const playerNamed = new Map<string | null, Player>(present.map((player) => [player.name, player]));
  const seconds = question.per === 'minute' ? secondsOfLines(game, takesPart) : null;
  const timed = game.utterances.some(({ start }) => start !== null);

  const cells = new Map<string, Cell>();
  const cellOf = (player: Player | undefined, index: number): Cell => {
    const values = readers.map((one) => ('ofLine' in one ? one.ofLine(index) : one.ofPlayer(player)));
    const key = JSON.stringify(values);
    const cell = cells.get(key) ?? {
      values,
      players: new Set(),
      lines: 0,
      minutes: 0,
      counts: measures.map(() => 0),
      words: measures.map(() => 0),
    };
    cells.set(key, cell);
    if (player) cell.players.add(player.name);
    return cell;
  };

  const fates = Object.fromEntries(FATES.map((fate) => [fate, 0])) as GameTally['fates'];
  // Lines that no factor tells apart, but for their speakers. Every player lives through all of them.
  const stretches = new Map<string, { index: number; seconds: number }>();
  game.utterances.forEach((line, index) => {
    if (!takesPart(line)) return fates.notPlaying++;
    const { fate, has } = labelling(line, predictions[index], question);
    if (!has) return fates[fate]++;
    if (seconds && timed) {
      const key = JSON.stringify(readers.map((one) => 'ofLine' in one && one.ofLine(index)));
      stretches.set(key, { index, seconds: (stretches.get(key)?.seconds ?? 0) + (seconds[index] ?? 0) });
    }
    if (seconds && (!timed || line.speaker === null)) return fates.untimed++;
    fates[fate]++;
    const cell = cellOf(playerNamed.get(line.speaker), index);
    const words = wordCount(line.text);
    cell.lines++;
    cell.counts = cell.counts.map((count, at) => count + Number(has.includes(measures[at] ?? '')));
    cell.words = cell.words.map((sum, at) => sum + words * Number(has.includes(measures[at] ?? '')));
  });
  for (const stretch of stretches.values())
    for (const player of present) cellOf(player, stretch.index).minutes += stretch.seconds / 60;
  return { cells: [...cells.values()], fates, notPlaying: question.everyone ? [] : others };
}
