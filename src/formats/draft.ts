import type { Game, Utterance } from '../game/game';
import { inferPlayers } from '../game/players';
import type { Strategy } from '../game/strategy';
import type { Report } from './reading';
import { SECONDS_IN_DAY, toMillisecond } from './time';

/** An utterance as a reader finds it, before it is tidied and given an id. */
export interface Draft {
  line: number;
  speaker: string | null;
  start: number | null;
  end?: number | null;
  text: string;
  labels?: Strategy[] | null;
  id?: string | null;
}

const SOUND = String.raw`laugh\w*|chuckl\w*|giggl\w*|sigh\w*|gasp\w*|groan\w*|cough\w*|sneez\w*|sniff\w*|snor\w*|scoff\w*|grunt\w*|clear\w* (?:\w+ )?throat|applau\w*|clap\w*|cheer\w*|music\w*|sing(?:s|ing)|hum(?:s|ming)|whisper\w*|shout\w*|yell\w*|scream\w*|mumbl\w*|mutter\w*|murmur\w*|cross[ -]?talk|overlapping|inaudible|unintelligible|indistinct\w*|silence|pauses?|noises?|beep\w*|buzz\w*|ring(?:s|ing)|knock\w*|slam\w*|chatter\w*|exhal\w*|inhal\w*|crying|sob(?:s|bing)|howl\w*|whistl\w*|foreign language`;
const NAMES_A_SOUND = new RegExp(String.raw`\b(?:${SOUND})\b`, 'i');
const SPOKEN_ASIDE = /\b(?:I|you|we|he|she|they|it)\b|[?!]/i;
/** YouTube writes a swear word so. It was said, and is no sound tag. */
const BLEEPED = /^\[\s*_+\s*\]$/;

export function collapseSpaces(text: string): string {
  // Zero-width joiners stay: emoji and some scripts need them.
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function isSoundTag(tag: string): boolean {
  const inside = tag.slice(1, -1);
  if (tag.startsWith('[')) return !BLEEPED.test(tag);
  const shouted = /^[A-Z][A-Z ,'-]{3,}$/.test(inside) && inside.includes(' ');
  return (
    inside.split(' ').length <= 5 && (shouted || NAMES_A_SOUND.test(inside)) && !SPOKEN_ASIDE.test(inside)
  );
}

/** What was said, without sound tags, `>>` and leading dashes. */
export function tidySpeech(text: string): string {
  const spoken = collapseSpaces(text)
    .replace(/ ?(\[[^[\]]{0,80}\]|\([^()]{1,60}\)|\*[^*]{1,30}\*)( ?[,.;:?!](?= |$))?/g, dropSoundTag)
    .replace(/[♪♫]+|(?:^| )>{2,}/g, ' ');
  return collapseSpaces(spoken).replace(/^(?:[-–—](?!\d) ?)+/, '');
}

function dropSoundTag(
  whole: string,
  tag: string,
  stop: string | undefined,
  at: number,
  text: string,
): string {
  if (!isSoundTag(tag)) return whole;
  // "He is [inaudible]." keeps its full stop; "Yes. [inaudible]." needs no second one.
  return stop && at > 0 && !/[,.;:?!]/.test(text.charAt(at - 1)) ? stop.trim() : ' ';
}

/** Leaves out, and reports, the drafts in which nothing is said. */
export function spokenDrafts(drafts: readonly Draft[], report: Report): Draft[] {
  return drafts.flatMap((draft) => {
    const text = tidySpeech(draft.text);
    if (text !== '') return [{ ...draft, text }];
    if (draft.text.trim() === '') report.leaveOut(draft.line, draft.speaker ?? '', 'No text');
    else report.leaveOut(draft.line, draft.text, 'A sound, not speech');
    return [];
  });
}

/** Keeps the ids that are given and are not repeats, and numbers the rest. */
export function withUniqueIds<Item extends { id?: string | null }>(
  items: readonly Item[],
): (Item & { id: string })[] {
  const reserved = new Set(items.map(({ id }) => id));
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return items.map((item, index) => {
    const wanted = item.id ?? String(index + 1);
    let id = wanted;
    while (taken.has(id) || (id !== item.id && reserved.has(id))) {
      repeats.set(wanted, (repeats.get(wanted) ?? 1) + 1);
      id = `${wanted}-${repeats.get(wanted)}`;
    }
    taken.add(id);
    return { ...item, id };
  });
}

export function gameOf(title: string, drafts: readonly Draft[], clock?: Game['clock']): Game {
  const timed = clock === 'time-of-day' ? countedFromFirst(drafts) : drafts;
  const utterances = withUniqueIds(timed).map(
    ({ id, speaker, start, end = null, text, labels = null }): Utterance => ({
      id,
      speaker: collapseSpaces(speaker ?? '').normalize() || null,
      start,
      end,
      text,
      labels,
    }),
  );
  return { title, players: inferPlayers(utterances), utterances, ...(clock && { clock }) };
}

function countedFromFirst(drafts: readonly Draft[]): Draft[] {
  const first = drafts.find(({ start }) => start !== null)?.start ?? 0;
  const since = (time: number | null = null): number | null => {
    if (time === null) return null;
    const pastMidnight = first - time > SECONDS_IN_DAY / 2;
    return toMillisecond(Math.max(0, time - first + (pastMidnight ? SECONDS_IN_DAY : 0)));
  };
  return drafts.map((draft) => ({ ...draft, start: since(draft.start), end: since(draft.end) }));
}

/** Stable, and drafts without a time stay behind the draft before them. */
export function inTimeOrder<Item extends { start: number | null }>(items: readonly Item[]): Item[] {
  let time = -Infinity;
  return items
    .map((item) => ({ item, time: (time = item.start ?? time) }))
    .sort((first, second) => (first.time === second.time ? 0 : first.time - second.time))
    .map(({ item }) => item);
}
