import { extent } from 'd3';
import { isSameGame, markOf, type GameMark } from '../../analysis/same-game';
import type { HeadFile } from '../../fusion/head-file';
import type { OpenGame } from '../../session';

/** A game, and the stretch of a recording that shows it. One long recording may hold several games. */
export interface Footage extends GameMark {
  recording: string | null;
  /** Its first and last utterances' starts in the recording. */
  seconds: [number, number];
}

type Filmed = Pick<OpenGame, 'game' | 'clock' | 'attached'>;

export function footageOf({ game, clock, attached }: Filmed, recording = attached?.id ?? null): Footage {
  const [from, to] = extent(clock.moments, ({ videoTime }) => videoTime);
  if (from === undefined) return { ...markOf(game), recording: null, seconds: [0, 0] };
  return { ...markOf(game), recording, seconds: [from, to] };
}

/** Whether a head that has learnt from one has seen the other's words or pictures. */
export function overlaps(one: Footage, other: Footage): boolean {
  const meet = one.seconds[0] <= other.seconds[1] && other.seconds[0] <= one.seconds[1];
  return (one.recording !== null && one.recording === other.recording && meet) || isSameGame(one, other);
}

/** False for a head that does not record its games. */
export function hasLearntFrom({ learntFrom = [] }: Pick<HeadFile, 'learntFrom'>, open: Filmed): boolean {
  const footage = footageOf(open);
  return learntFrom.some((seen) => overlaps(seen, footage));
}
