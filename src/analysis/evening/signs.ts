import { cumsum, group, maxIndex, pairs, range } from 'd3';
import { layOutClock } from '../../game/clock';
import type { Game, Utterance } from '../../game/game';
import { talkOf, type Talk } from './talk';

/** Something that suggests a break just before a line. */
export interface Sign {
  at: number;
  kind: 'silence' | 'restart' | 'dusk' | 'dawn' | 'again' | 'talk';
  /** Of a silence. */
  seconds: number;
}

const SHORTEST_SILENCE = 25;
const CHARACTERS_PER_SECOND = 15;
/** Lines on either side of a place, whose talk is compared. */
export const WINDOW = 25;
/** Of `turnAt`, to be a sign without any other. */
export const CLEAR_TURN = 10;
/** What a player's coming or going adds to it. */
const LINES_A_SPEAKER = 2;

/** How many of the lines from `from` up to `to` have such talk. */
export function talkCounter(
  lines: readonly Utterance[],
  kind: keyof Talk,
): (from: number, to: number) => number {
  const sums = cumsum(lines, (line) => Number(talkOf(line)[kind]));
  const upTo = (index: number): number => sums[Math.min(index, lines.length) - 1] ?? 0;
  return (from, to) => upTo(to) - upTo(from);
}

/** For each place, how many speakers have a long absence that begins or ends within a window of it. */
function castChanges(lines: readonly Utterance[]): number[] {
  const changes = lines.map(() => 0);
  for (const [speaker, places] of group(lines.keys(), (index) => lines[index]?.speaker)) {
    if (!speaker || places.length < WINDOW / 2) continue;
    for (const [left, back] of pairs([-1, ...places, lines.length])) {
      if (back - left < 3 * WINDOW) continue;
      const near = [
        ...(left < 0 ? [] : range(left + 1, left + WINDOW)),
        ...(back < lines.length ? range(back - WINDOW + 2, back + 1) : []),
      ];
      for (const at of near) changes[at] = (changes[at] ?? 0) + 1;
    }
  }
  return changes;
}

/** In lines: how far the talk turns from the vote before `ends` to first claims after `begins`, and to other speakers. */
export function turnMeasure(
  lines: readonly Utterance[],
): (ends: number, begins: number, reach?: number) => number {
  const [early, late] = [talkCounter(lines, 'early'), talkCounter(lines, 'late')];
  const changes = castChanges(lines);
  return (ends, begins, reach = WINDOW) => {
    const fall = late(ends - reach, ends) - late(begins, begins + reach);
    const rise = early(begins, begins + reach) - early(ends - reach, ends);
    // Both must happen: a late claim alone, or a vote that is put off, is no new game.
    return Math.min(fall, rise) + (fall + rise) / 2 + LINES_A_SPEAKER * (changes[begins] ?? 0);
  };
}

function clockSigns(game: Game): Sign[] {
  const restarts = new Set(layOutClock(game).parts.map(({ firstUtterance }) => firstUtterance));
  // Where only some lines have a time, a step from one stamp to the next is no silence.
  let quietFrom: number | null = null;
  return game.utterances.flatMap(({ start, end, text }, at): Sign[] => {
    const restarted = at > 0 && restarts.has(at);
    if (start === null) return [];
    const seconds = quietFrom === null || game.clock === 'estimated' ? 0 : start - quietFrom;
    // Some tools let a caption last until the next one begins.
    const spoken = text.length / CHARACTERS_PER_SECOND;
    quietFrom = Math.min(end ?? start + spoken, start + 2 * spoken + 2);
    if (restarted) return [{ at, kind: 'restart', seconds: 0 }];
    return seconds >= SHORTEST_SILENCE ? [{ at, kind: 'silence', seconds }] : [];
  });
}

/** Every sign in the game, in order. */
export function signsIn(game: Game): Sign[] {
  const lines = game.utterances;
  const said = lines.flatMap((line, at) =>
    (['dusk', 'dawn', 'again'] as const).flatMap((kind) =>
      talkOf(line)[kind] ? { at, kind, seconds: 0 } : [],
    ),
  );
  const signs: Sign[] = [...clockSigns(game), ...said];
  const marked = new Set(signs.map(({ at }) => at));
  const turnAt = turnMeasure(lines);
  const turns = lines.map((_, at) => turnAt(at, at));
  for (const [at, turn] of turns.entries()) {
    if (turn < CLEAR_TURN) continue;
    const from = Math.max(0, at - WINDOW);
    const near = turns.slice(from, at + WINDOW);
    if (from + maxIndex(near) === at && !near.some((_, step) => marked.has(from + step)))
      signs.push({ at, kind: 'talk', seconds: 0 });
  }
  return signs.sort((one, other) => one.at - other.at);
}
