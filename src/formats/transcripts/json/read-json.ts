import { greatest, group, sum } from 'd3';
import { checkCount, LIMITS } from '../../limits';
import { FormatError, type Content, type Report } from '../../reading';
import { isRecord } from '../../schema';
import { joinSentences } from '../captions/join-sentences';
import { gameOf, inTimeOrder, spokenDrafts, withNamesInText, type Draft } from '../draft';
import { bestHeading, meaningsOf } from '../tables/headings';
import { readTables } from '../tables/read-tables';
import { PLAYER_FIELDS } from '../tables/row-players';
import type { Table, TableChoice } from '../tables/table';
import { nameSpeakers, turnsOfWords, withPunctuation } from '../timed-words';
import { bestOf, cellIn, draftsOf, inheritedSpeaker, namesById, sourceOf, type Source } from './fields';
import { listsIn, type JsonRecord } from './records';

/** Where recognisers keep their stretches of speech, which may end in mid-sentence. */
const OF_SEGMENTS = /segments|transcription|speakers|chunks|monologues|events|phrases|results|paragraphs/i;
const OF_ROWS = /^$|utterances|dialog|transcript|sentences|entries|lines|turns|messages|rows|data/i;

const holds = ({ keys }: Source, role: 'labels' | 'game'): boolean =>
  bestHeading([...keys], role) !== undefined;

/** What the records above say of a row, such as its game or condition, but not their own text, name or times. */
function inherited({ parent }: JsonRecord, isColumn: (key: string) => boolean): [string, string][] {
  if (!parent) return [];
  const cells = [...parent.cells].filter(([key, value]) => value.length <= 200 && isColumn(key));
  return [...inherited(parent, isColumn), ...cells];
}

function tableOf(source: Source, names: Map<string, string>): Table {
  checkCount(source.records.length, LIMITS.utterancesInFile, 'record');
  const parents = group(source.records, ({ parent }) => parent);
  const isColumn = (key: string): boolean =>
    !/^\$|^(?:version|type)$/.test(key) &&
    meaningsOf(key).every(
      ({ role, rank }) => role === 'game' || (role === 'speaker' && rank === 0 && !/s$/.test(key)),
    );
  const above = new Map(
    [...parents].map(([parent]) => [parent, inherited({ cells: new Map(), parent }, isColumn)]),
  );
  const keys = new Set([...source.keys, ...[...above.values()].flat().map(([key]) => key)]);
  // Several lists of whole talks are several games.
  const areGames =
    parents.size > 1 &&
    /^$|game/i.test(source.within) &&
    Boolean(source.speaker) &&
    !bestHeading([...keys], 'game');
  const namedAbove = source.isNamed && !source.speaker && !bestHeading([...keys], 'speaker');
  const header = [...keys, ...(areGames ? ['game'] : []), ...(namedAbove ? ['speaker'] : [])];
  checkCount(header.length, LIMITS.columns, 'different key');
  const rows = [...parents].flatMap(([parent, records], place) =>
    records.map((record) => {
      const cells = new Map([['game', String(place + 1)], ...(above.get(parent) ?? []), ...record.cells]);
      const name = names.get(cellIn(record, source.speaker));
      if (name && source.speaker) cells.set(source.speaker, name);
      if (namedAbove) cells.set('speaker', names.get(inheritedSpeaker(record)) ?? inheritedSpeaker(record));
      return header.map((key) => cells.get(key) ?? '');
    }),
  );
  // A number beside a name is the speaker's id, and no rival to it.
  const headings = header.map((key) =>
    key === 'speaker' && /name/i.test(source.speaker ?? '') ? 'speaker id' : key,
  );
  return {
    name: '',
    rows: [{ line: 1, cells: headings }, ...rows.map((cells, index) => ({ line: index + 1, cells }))],
  };
}

/** A list of players with their roles or votes, as a workbook has it on a second sheet. */
function playerTables(sources: readonly Source[]): Table[] {
  return sources.flatMap(({ name, text, speaker, keys, records }) => {
    const fields = PLAYER_FIELDS.flatMap((field) => bestHeading([...keys], field) ?? []);
    if (text || !speaker || fields.length === 0) return [];
    const grid = [
      ['speaker', ...fields],
      ...records.map((one) => [speaker, ...fields].map((key) => cellIn(one, key))),
    ];
    return [{ name, rows: grid.map((cells, index) => ({ line: index + 1, cells })) }];
  });
}

/** Google lists every word a second time, with its speaker. */
function withoutRepeats(words: readonly Draft[]): Draft[] {
  const keyOf = ({ start, text, line }: Draft): string => `${start ?? `line ${line}`} ${text}`;
  const named = new Set(words.filter(({ speaker }) => speaker).map(keyOf));
  return words.filter((word) => word.speaker || !named.has(keyOf(word)));
}

function recognised(
  sources: readonly Source[],
  segments: Source | undefined,
  runningText: string,
  report: Report,
): Draft[] {
  const names = namesById(sources);
  const stretches = greatest(
    sources.filter(({ text, speaker, start }) => !text && speaker && start),
    ({ records }) => records.length,
  );
  const named = (source: Source): Draft[] => {
    const drafts = draftsOf(source, names, report);
    if (stretches) nameSpeakers(drafts, draftsOf(stretches, names, report));
    return drafts;
  };
  const words = bestOf(sources.filter(({ isOfWords }) => isOfWords));
  const wordsSayMore =
    !segments?.start || segments.records.length === 1 || (!segments.isNamed && (words?.isNamed || stretches));
  if (words && wordsSayMore && words.characters >= (segments?.characters ?? 0) * 0.4)
    return spokenDrafts(
      inTimeOrder(turnsOfWords(withPunctuation(withoutRepeats(named(words)), runningText))),
      report,
    );
  if (!segments) return [];

  // WhisperX gives a segment to one speaker, though its words are two people's.
  const inside = sources.find(
    ({ isOfWords, speaker, records }) =>
      isOfWords && speaker && segments.records.includes(records[0]?.parent as JsonRecord),
  );
  const wordsOf = group(inside ? named(inside) : [], (_, index) => inside?.records[index]?.parent);
  const drafts = named(segments).flatMap((segment, index) => {
    const turns = turnsOfWords(withPunctuation(wordsOf.get(segments.records[index]) ?? [], segment.text));
    const isShared = new Set(turns.flatMap(({ speaker }) => speaker ?? [])).size > 1;
    return isShared ? turns.map((turn) => ({ ...segment, ...turn, line: segment.line })) : segment;
  });
  return joinSentences(spokenDrafts(segments.isNamed ? drafts : withNamesInText(drafts), report));
}

/** Finds the list that holds the talk, whatever tool wrote it and however deep it lies. */
export function readOtherJson(title: string, json: unknown, report: Report, choice?: TableChoice): Content {
  const { lists, top } = listsIn(json);
  const sources = lists.map(sourceOf);
  const best = bestOf(sources.filter((one) => !one.isOfWords || holds(one, 'labels')));
  const hasWords = sources.some((one) => one.isOfWords && one !== best);
  const isRecognisers = best
    ? (hasWords || OF_SEGMENTS.test(best.name) || best.keys.has('avg_logprob')) &&
      !holds(best, 'labels') &&
      !holds(best, 'game')
    : hasWords;
  const whole = [...top.cells].find(
    ([key]) => bestHeading([key.replace(/.*[._]/, '')], 'text') && /\s/.test(cellIn(top, key)),
  )?.[1];

  if (isRecognisers) {
    const runningText = best?.records.map((one) => cellIn(one, best.text)).join(' ') ?? whole ?? '';
    const drafts = recognised(sources, best, runningText, report);
    report.lostCharacters += Math.max(
      0,
      (whole ?? runningText).length - sum(drafts, ({ text }) => text.length + 1),
    );
    return { format: 'Speech recogniser’s JSON', games: [gameOf(title, drafts)] };
  }
  const rows =
    best ??
    greatest(
      sources.filter(({ name }) => OF_ROWS.test(name)),
      ({ records }) => records.length,
    );
  if (rows)
    return readTables(
      'JSON list',
      title,
      [tableOf(rows, namesById(sources)), ...playerTables(sources)],
      report,
      choice,
    );
  if (isRecord(json) && whole && (json.text ?? json.transcript) === whole)
    return {
      format: 'JSON text',
      games: [gameOf(title, spokenDrafts([{ line: 1, speaker: null, start: null, text: whole }], report))],
    };
  if (isRecord(json) && 'segments' in json) throw new FormatError('It has no segments of speech.');
  throw new FormatError('This JSON holds no transcript: it has no list of utterances, segments or words.');
}
