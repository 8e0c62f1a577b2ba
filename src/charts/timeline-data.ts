import type { Prediction } from '../game/analysis';
import type { Clock } from '../game/clock';
import { speakersOf, type Game, type Player } from '../game/game';
import type { Strategy } from '../game/strategy';

/** Past this many lanes, speakers who are not players share one. */
const MOST_LANES = 16;
const SECONDS_PER_WORD = 0.33;

export interface Mark {
  /** The utterance's place in the game. */
  index: number;
  start: number;
  end: number;
  /** Undefined until it is predicted. */
  strategies: readonly Strategy[] | undefined;
}

export interface Lane {
  name: string;
  player?: Player;
  marks: Mark[];
}

/** A lane for each player, then for other speakers, then one for lines with no speaker. */
export function timelineLanes(
  game: Game,
  clock: Clock,
  predictions: readonly (Prediction | undefined)[],
): Lane[] {
  const lanes = new Map<string | null, Lane>();
  for (const player of game.players.slice(0, MOST_LANES))
    lanes.set(player.name, { name: player.name, player, marks: [] });
  for (const name of speakersOf(game.utterances)) {
    if (!lanes.has(name) && lanes.size < MOST_LANES) lanes.set(name, { name, marks: [] });
  }
  const rest: Lane = { name: lanes.size < MOST_LANES ? 'Unknown' : 'Others', marks: [] };

  game.utterances.forEach(({ speaker, start, end, text }, index) => {
    const time = clock.moments[index]?.time ?? 0;
    const spoken = start !== null && end !== null ? end - start : text.split(' ').length * SECONDS_PER_WORD;
    const { marks } = lanes.get(speaker) ?? rest;
    const previous = marks.at(-1);
    if (previous && previous.start < time) previous.end = Math.min(previous.end, time);
    marks.push({ index, start: time, end: time + spoken, strategies: predictions[index]?.strategies });
  });
  return [...lanes.values(), ...(rest.marks.length > 0 ? [rest] : [])];
}

/** The mark under `time`, or the nearest within `reach` seconds. */
export function markNear({ marks }: Lane, time: number, reach: number): Mark | undefined {
  const distance = ({ start, end }: Mark): number => Math.max(0, start - time, time - end);
  const nearest = marks.reduce<Mark | undefined>(
    (best, mark) => (!best || distance(mark) <= distance(best) ? mark : best),
    undefined,
  );
  return nearest && distance(nearest) <= reach ? nearest : undefined;
}
