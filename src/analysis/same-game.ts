import { bisectRight } from 'd3';
import { originKey } from '../dataset/layout';
import type { Game } from '../game/game';
import { plainWords } from './plain-words';

const WORDS_IN_A_PASSAGE = 6;
const SAMPLE_SIZE = 64;
const SAME_ABOVE = 0.5;

/** The lowest hashes of a set, in order: a random sample that two copies draw alike. */
type Sample = Uint32Array<ArrayBuffer>;

/** Tells a game from others, and holds none of its text. Head files store it, so its hashing must not change. */
export interface GameMark {
  /** Of its place in the dataset. */
  origin: number | null;
  /** Of its lines with their ids, in whatever order. */
  lines: Sample;
  /** Of its runs of words, however they are numbered and cut into lines. */
  passages: Sample;
}

/** 32-bit FNV-1a: a library of games has a million passages, too many for SHA-256. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

const sampleOf = (texts: string[]): Sample =>
  Uint32Array.from(new Set(texts.map(hashOf)))
    .sort()
    .slice(0, SAMPLE_SIZE);

const marks = new WeakMap<Game, GameMark>();

export function markOf(game: Game): GameMark {
  const known = marks.get(game);
  if (known) return known;
  const words = game.utterances.flatMap(({ text }) => plainWords(text));
  const passageAt = (at: number): string => words.slice(at, at + WORDS_IN_A_PASSAGE).join(' ');
  const mark = {
    origin: game.origin ? hashOf(originKey(game.origin)) : null,
    lines: sampleOf(game.utterances.map(({ id, text }) => `${id} ${text}`)),
    passages: sampleOf(words.slice(WORDS_IN_A_PASSAGE - 1).map((_, at) => passageAt(at))),
  };
  marks.set(game, mark);
  return mark;
}

/** The share of the smaller set that the larger one holds, judged on the hashes that both samples reach. */
function overlapOf(one: Sample, other: Sample): number {
  let shared = 0;
  for (let [ours, theirs] = [0, 0]; ours < one.length && theirs < other.length;) {
    const order = (one[ours] as number) - (other[theirs] as number);
    if (order === 0) shared++;
    if (order <= 0) ours++;
    if (order >= 0) theirs++;
  }
  // One hash alone may be a stock phrase.
  if (shared === 0 || shared < Math.min(2, one.length, other.length)) return 0;
  const reach = Math.min(one[SAMPLE_SIZE - 1] ?? Infinity, other[SAMPLE_SIZE - 1] ?? Infinity);
  return shared / Math.min(bisectRight(one, reach), bisectRight(other, reach));
}

function likeness(one: GameMark, other: GameMark): number {
  if (one.origin !== null && other.origin !== null) return one.origin === other.origin ? Infinity : 0;
  return Math.max(overlapOf(one.lines, other.lines), overlapOf(one.passages, other.passages));
}

/** They have the same place in the dataset or, where either has none, over half of the shorter is in the other. */
export function isSameGame(one: GameMark, other: GameMark): boolean {
  return likeness(one, other) > SAME_ABOVE;
}

/** One group for each game, in the order given. */
export function groupByGame<Item>(items: readonly Item[], gameOf: (item: Item) => Game): Item[][] {
  const members = items.map((item, place) => ({ item, game: gameOf(item), group: place }));
  const byHash = new Map<number, typeof members>();
  // Excerpts that share nothing with each other can then each join the whole game.
  const wholeFirst = members.toSorted(
    ({ game: one }, { game: other }) =>
      Number(!one.origin) - Number(!other.origin) || other.utterances.length - one.utterances.length,
  );
  for (const member of wholeFirst) {
    const mark = markOf(member.game);
    const ofText = [...mark.lines, ...mark.passages];
    const [sought, hashes] =
      mark.origin === null ? [ofText, ofText] : [[mark.origin], [mark.origin, ...ofText]];
    let closest = SAME_ABOVE;
    for (const { game, group } of new Set(sought.flatMap((hash) => byHash.get(hash) ?? []))) {
      const alike = likeness(mark, markOf(game));
      if (alike > closest) [closest, member.group] = [alike, group];
    }
    // One that lies wholly within another can tell later games nothing new.
    if (closest >= 1) continue;
    for (const hash of hashes) if (!byHash.get(hash)?.push(member)) byHash.set(hash, [member]);
  }
  const groups = new Map<number, Item[]>();
  for (const { item, group } of members) if (!groups.get(group)?.push(item)) groups.set(group, [item]);
  return [...groups.values()];
}
