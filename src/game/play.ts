// The stretch of a game in which its players talk, without a narrator's words before and after.
import { layOutClock } from './clock';
import type { Game, Utterance } from './game';

export const PHASES = ['Early', 'Middle', 'Late'] as const;
export type Phase = (typeof PHASES)[number];

/** Tells a player's lines from a narrator's or a host's. One whose speaker is unknown passes for a player's. */
export function isPlayersLine({ players }: Game): (line: Utterance) => boolean {
  const names = new Set(players.map(({ name }) => name));
  return ({ speaker }) => speaker === null || names.has(speaker);
}

/** For each line, the seconds until the next of those that count begins; 0 for the others. */
export function secondsOfLines(game: Game, counts: (line: Utterance) => boolean): number[] {
  const { moments, duration } = layOutClock(game);
  const seconds = game.utterances.map(() => 0);
  let last: { index: number; time: number } | undefined;
  game.utterances.forEach((line, index) => {
    if (!counts(line)) return;
    // People talk over each other, and no second may count twice.
    const time = Math.max(moments[index]?.time ?? 0, last?.time ?? -Infinity);
    if (last) seconds[last.index] = time - last.time;
    last = { index, time };
  });
  const final = last && game.utterances[last.index];
  if (last && final) {
    const { start, end } = final;
    const unstated = duration - moments.reduce((latest, { time }) => Math.max(latest, time), 0);
    seconds[last.index] = start !== null && end !== null && end > start ? end - start : unstated;
  }
  return seconds;
}

/** The third of the play in which each line begins: by time, or in a game without times by the order of its lines. */
export function phasesOf(game: Game): Phase[] {
  const timed = game.utterances.some(({ start }) => start !== null);
  const plays = isPlayersLine(game);
  const lengths = timed ? secondsOfLines(game, plays) : game.utterances.map((line) => Number(plays(line)));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  let passed = 0;
  return lengths.map((length) => {
    const third = Math.floor((PHASES.length * passed) / (total || 1));
    passed += length;
    return PHASES[third] ?? 'Late';
  });
}
