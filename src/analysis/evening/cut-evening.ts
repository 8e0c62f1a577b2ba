import { min } from 'd3';
import { toMillisecond } from '../../formats/time';
import { withPlayersOfColumns } from '../../formats/transcripts/tables/row-players';
import { layOutClock, type Clock } from '../../game/clock';
import { withGameColumns } from '../../game/columns';
import { speakersOf, type Game, type Utterance } from '../../game/game';
import { namesInMoves } from '../../game/given-moves';
import { NARRATOR } from '../../game/voices';
import { isNightScript } from '../hearing/night';

/** Begins a game, or chatter that is left out. It lasts until the next cut. */
export interface Cut {
  /** The index of its first line. */
  at: number;
  isGame: boolean;
  /** Why it was suggested. */
  reason?: string;
}

/** Seconds. A game that begins a clock, and sooner than this, keeps the times that its file gives. */
const NEAR_ZERO = 30;

export const countGames = (cuts: readonly Cut[]): number => cuts.filter(({ isGame }) => isGame).length;

/** The lines on a clock of their own, with offsets that leave each at its place in the recording. */
function onOwnClock(evening: Game, { parts, moments }: Clock, from: number, to: number): [Game, number] {
  const lines = evening.utterances.slice(from, to);
  const first = moments[from]?.part ?? 0;
  const isInFirst = (index: number): boolean => moments[from + index]?.part === first;
  const earliest = min(lines, ({ start }, index) => (isInFirst(index) ? start : null)) ?? 0;
  const shift = earliest < NEAR_ZERO && parts[first]?.firstUtterance === from ? 0 : Math.floor(earliest);
  const moved = (time: number | null, by: number): number | null =>
    time === null ? null : toMillisecond(time + by);
  const own = parts.slice(first, (moments[to - 1]?.part ?? first) + 1);
  const restarts = new Set(own.slice(1).map(({ firstUtterance }) => firstUtterance - from));
  const utterances = lines.map((line, index) => {
    if (!isInFirst(index)) return restarts.has(index) ? { ...line, beginsPart: true } : line;
    return { ...line, start: moved(line.start, -shift), end: moved(line.end, -shift) };
  });
  const videoOffsets = own.map(({ videoOffset }, part) => moved(videoOffset, part === 0 ? shift : 0));
  return [{ ...evening, utterances, videoOffsets }, shift];
}

/** Without those who speak only in other games. */
function withOwnPlayers(game: Game, allSpeakers: ReadonlySet<string>): Game {
  const here = new Set([...speakersOf(game.utterances), ...namesInMoves(game.utterances)]);
  const plays = (name: string): boolean => here.has(name) || !allSpeakers.has(name);
  const players = game.players
    .filter(({ name }) => plays(name))
    .map((player) => (player.votedFor && !plays(player.votedFor) ? { ...player, votedFor: null } : player));
  return { ...game, players };
}

function withOwnNight(game: Game): Game {
  if (!game.hearing) return game;
  const isOrder = ({ speaker, text }: Utterance): boolean => speaker === NARRATOR && isNightScript(text);
  const [ends, offset] = [game.utterances.findLast(isOrder)?.end, game.videoOffsets?.[0]];
  const dayBegins = ends == null || offset == null ? undefined : toMillisecond(ends + offset);
  return { ...game, hearing: { ...game.hearing, dayBegins } };
}

/** One game for each cut that begins one. The cuts are in order. Lines keep their ids. */
export function cutEvening(evening: Game, cuts: readonly Cut[], key?: string): Game[] {
  const [clock, speakers] = [layOutClock(evening), new Set(speakersOf(evening.utterances))];
  const stretches = cuts.flatMap(({ at, isGame }, place) =>
    isGame ? [{ from: at, to: cuts[place + 1]?.at ?? evening.utterances.length }] : [],
  );
  return stretches.map(({ from, to }, place) => {
    const [game, start] = onOwnClock(evening, clock, from, to);
    const own = withGameColumns(withPlayersOfColumns(withOwnNight(withOwnPlayers(game, speakers))));
    const title = `${evening.title}, game ${place + 1}`;
    // It is no longer the dataset's game.
    return { ...own, title, origin: undefined, evening: { title: evening.title, start, key } };
  });
}
