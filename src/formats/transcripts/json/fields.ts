import { greatest, sum } from 'd3';
import { asColumns } from '../../../game/columns';
import type { Report } from '../../reading';
import { toMillisecond } from '../../time';
import type { Draft } from '../draft';
import { cleanName } from '../names';
import { guessUnit, numberIn, secondsIn } from '../tables/cell-times';
import { bestHeading, meaningsOf, unitInHeading } from '../tables/headings';
import type { ColumnRole } from '../tables/table';
import { mostlySingleWords } from '../timed-words';
import type { JsonRecord, RecordList } from './records';

/** What a recogniser says of its own work, which is no column of the researcher's. */
const TOOLS_KEY =
  /confidence|probab|logprob|_prob$|token|^(?:conf|p|score|seek|temperature|compression_ratio|lang(?:uage)?(?:_?code)?|locale|channel(?:_?tag)?|recognitionStatus|lexical|(?:masked)?itn|(?:is_?)?final|type|id|index|items|num_words|result_?end\w*|wWinId|aAppend|\w+Win\w*Id)$|\./i;
const READ_ROLES = /^(?:text|speaker|start|end|duration)$/;

/** A list, with the keys that hold what is needed. */
export interface Source extends RecordList {
  text?: string;
  speaker?: string;
  start?: string;
  end?: string;
  duration?: string;
  /** Its records or their parents name speakers. */
  isNamed: boolean;
  isOfWords: boolean;
  characters: number;
}

export const cellIn = ({ cells }: JsonRecord, key: string | undefined): string =>
  (key && cells.get(key)) || '';

/** The speaker of the nearest record above, for the words or sentences of a turn. */
export function inheritedSpeaker({ parent }: JsonRecord): string {
  if (!parent?.parent) return '';
  const keys = [...parent.cells.keys()].filter(
    (key) => /speaker|participant|^spk/i.test(key) && !/conf|s$/i.test(key),
  );
  return (
    cellIn(parent, keys.find((key) => /name/i.test(key) && cellIn(parent, key)) ?? keys[0]) ||
    inheritedSpeaker(parent)
  );
}

export function sourceOf(list: RecordList): Source {
  const { name, records } = list;
  const taken = new Set<string>();
  const keyFor = (role: ColumnRole, fits: (cell: string) => boolean, prefers = /^/): string | undefined => {
    const isUsable = (key: string): boolean =>
      !taken.has(key) && records.some((one) => fits(cellIn(one, key)));
    const keys = [...list.keys].filter((key) => bestHeading([key], role) && isUsable(key));
    const key = bestHeading(
      keys.toSorted((one, other) => +prefers.test(other) - +prefers.test(one)),
      role,
    );
    if (key) taken.add(key);
    return key;
  };
  const isTime = (cell: string): boolean => secondsIn(cell) !== null;
  const [start, end, duration] = (['start', 'end', 'duration'] as const).map((role) => keyFor(role, isTime));
  const text = keyFor('text', (cell) => /\p{L}/u.test(cell));
  const speaker = keyFor('speaker', Boolean, /name/i);
  const texts = records.map((one) => cellIn(one, text));
  const isOfWords =
    Boolean(start) &&
    mostlySingleWords(texts) &&
    (records.length >= 8 || /word|token|items|elements|timestamps|^results?$/i.test(name));
  const isNamed = Boolean(speaker) || records.some(inheritedSpeaker);
  return {
    ...list,
    text,
    speaker,
    start,
    end,
    duration,
    isNamed,
    isOfWords,
    characters: sum(texts, ({ length }) => length),
  };
}

/** The source with the most to say, of those that hold most of the text. Lists of keywords or entities do not. */
export function bestOf(sources: readonly Source[]): Source | undefined {
  const most = greatest(sources, ({ characters }) => characters)?.characters ?? 0;
  const worth = ({ start, isNamed, records, name }: Source): number =>
    (start ? 4 : 0) +
    (isNamed ? 2 : 0) +
    (/sentiment|summar|translat|chapter/i.test(name) ? -8 : 0) -
    1 / records.length;
  return greatest(
    sources.filter(({ text, characters }) => text && characters >= most * 0.4),
    worth,
  );
}

/** Names for speakers' ids, from a list such as `speakers: [{id, name}]`. */
export function namesById(sources: readonly Source[]): Map<string, string> {
  const people = sources.filter(
    ({ name, text }) => !text && /speakers|participants|users|players/i.test(name),
  );
  return new Map(
    people.flatMap(({ records, keys }) => {
      const [id, name] = [/^(?:speaker_?)?id$|^spkid$/i, /name$/i].map((test) =>
        [...keys].find((key) => test.test(key)),
      );
      return records
        .map((one) => [cellIn(one, id), cellIn(one, name)] as const)
        .filter((pair) => pair.every(Boolean));
    }),
  );
}

function timesReader(
  source: Source,
  report: Report,
): (record: JsonRecord, line: number) => Pick<Draft, 'start' | 'end'> {
  const cellsIn = (key?: string): string[] => source.records.map((one) => cellIn(one, key));
  const [starts, duration, text] = [cellsIn(source.start), cellsIn(source.duration), cellsIn(source.text)];
  // A word lasts about until the next one.
  const end = source.isOfWords && !source.end && !source.duration ? starts.slice(1) : cellsIn(source.end);
  const { unit, unclear } = guessUnit(source.start ?? '', { start: starts, end, duration, text });
  if (unclear && source.text && starts.every((start) => Number.isInteger(numberIn(start))))
    report.warn(unclear);
  const [startOf, endOf, lengthOf] = [source.start, source.end, source.duration].map((key) => {
    const own = unitInHeading(key ?? '') ?? unit;
    return (record: JsonRecord): number | null => secondsIn(cellIn(record, key), own);
  });
  return (record, line) => {
    const [start = null, length = null] = [startOf?.(record), lengthOf?.(record)];
    if (start === null && cellIn(record, source.start))
      report.warnOfBadTime(line, cellIn(record, source.start));
    return {
      start,
      end: endOf?.(record) ?? (start === null || length === null ? null : toMillisecond(start + length)),
    };
  };
}

/** One draft for each record. */
export function draftsOf(source: Source, names: Map<string, string>, report: Report): Draft[] {
  const timesOf = timesReader(source, report);
  const isOwn = (key: string): boolean =>
    !TOOLS_KEY.test(key) && !meaningsOf(key).some(({ role }) => READ_ROLES.test(role));
  const own = source.isOfWords ? [] : [...source.keys].filter(isOwn);
  return source.records.map((record, index) => {
    const speaker = cellIn(record, source.speaker) || inheritedSpeaker(record);
    return {
      line: index + 1,
      speaker: cleanName(names.get(speaker) ?? speaker),
      text: cellIn(record, source.text),
      ...timesOf(record, index + 1),
      ...asColumns(own.map((key) => [key, cellIn(record, key)] as const).filter(([, value]) => value)),
    };
  });
}
