import { withGameColumns } from '../../game/columns';
import type { Game, Utterance } from '../../game/game';
import { inferPlayers } from '../../game/players';
import type { Strategy } from '../../game/strategy';
import type { Report } from '../reading';
import { SECONDS_IN_DAY, toMillisecond } from '../time';
import { cleanName, isPlainName, nameSplitter } from './names';
import { tidySpeech } from './sounds';
import { collapseSpaces } from './speech';

/** An utterance as a reader finds it, before it is tidied and given an id. */
export interface Draft {
  line: number;
  speaker: string | null;
  start: number | null;
  end?: number | null;
  text: string;
  labels?: Strategy[] | null;
  givenMoves?: Utterance['givenMoves'];
  recognised?: boolean;
  id?: string | null;
  columns?: Utterance['columns'];
}

/** Where no field names the speakers, the text may. */
export function withNamesInText(drafts: readonly Draft[]): Draft[] {
  const splitName = nameSplitter(drafts.map(({ text }) => text.trim()));
  return drafts.map((draft) => {
    const prefix = splitName(draft.text.trim());
    return prefix ? { ...draft, speaker: prefix.name, text: prefix.rest } : draft;
  });
}

/** noScribe puts what another says meanwhile between slashes: `//S01: No. //`. */
function withInterjections<Item extends Draft>(draft: Item): Item[] {
  const [before = '', ...parts] = draft.text.split(/(?<!\S)\/\/ ?([^/:]{1,40}): (.{0,5000}?)(?:\/\/|$)/s);
  if (parts.some((name, at) => at % 3 === 0 && !isPlainName(name))) return [draft];
  const pieces = [
    { ...draft, text: draft.speaker?.startsWith('//') ? before.replace(/\/\/\s*$/, '') : before },
  ];
  for (let at = 0; at < parts.length; at += 3) {
    const [speaker = null, text = '', after = ''] = parts.slice(at, at + 3);
    pieces.push({ ...draft, speaker, text }, { ...draft, text: after });
  }
  return parts.length === 0 ? pieces : pieces.filter(({ text }) => text.trim() !== '');
}

/** Cleans names and text, and reports what goes, also the drafts in which nothing is said. */
export function spokenDrafts<Item extends Draft>(drafts: readonly Item[], report: Report): Item[] {
  return drafts.flatMap(withInterjections).flatMap((draft) => {
    const removed: [piece: string, reason: string][] = [];
    const text = tidySpeech(draft.text, (...removal) => removed.push(removal));
    if (text !== '') {
      for (const removal of removed) report.remove(draft.line, ...removal);
      return [{ ...draft, speaker: draft.speaker && cleanName(draft.speaker), text }];
    }
    if (draft.text.trim() === '') report.setAside(draft.line, draft.speaker ?? '', 'No text');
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
    ({
      id,
      speaker,
      start,
      end = null,
      text,
      labels = null,
      givenMoves,
      recognised,
      columns,
    }): Utterance => ({
      id,
      speaker: collapseSpaces(speaker ?? '').normalize() || null,
      start,
      end,
      text,
      labels,
      ...(givenMoves && { givenMoves }),
      ...(recognised && { recognised }),
      ...(columns && { columns }),
    }),
  );
  return withGameColumns({ title, players: inferPlayers(utterances), utterances, ...(clock && { clock }) });
}

/** No game begins this far into a recording, so a first time past it is a time of day. */
export function looksLikeTimeOfDay(drafts: readonly Pick<Draft, 'start'>[]): boolean {
  return (drafts.find(({ start }) => start !== null)?.start ?? 0) >= 5 * 3600;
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
