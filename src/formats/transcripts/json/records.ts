// Any JSON as lists of flat records, so that the headings and units of tables can read it.
import { checkCount, LIMITS } from '../../limits';
import { isRecord } from '../../schema';
import { meaningsOf, type Meaning } from '../tables/headings';

type Json = Record<string, unknown>;

export interface JsonRecord {
  cells: Map<string, string>;
  /** The record that holds its list. */
  parent: JsonRecord | null;
}

/** All the records at one path, such as the words of every segment. */
export interface RecordList {
  /** The key that holds it; empty at the top. */
  name: string;
  /** The same, of what holds that key. */
  within: string;
  records: JsonRecord[];
  keys: Set<string>;
}

const DEEPEST = 12;
/** Lists of rival readings, of which the first is the best. */
const RIVALS = /^(?:alternatives|nbest|instances)$/i;
const HOLDS_TIMES = /^(?:offsets|time(?:stamp)?s?|timing|span|range|interval)$/i;

const isScalar = (value: unknown): boolean => value === null || typeof value !== 'object';

/** `{"1": {…}, "2": {…}}` is a list too. */
function isKeyedList(json: Json): boolean {
  const entries = Object.entries(json);
  return entries.length > 0 && entries.every(([key, value]) => /\d/.test(key) && !isScalar(value));
}

class Collector {
  readonly lists = new Map<string, RecordList>();
  readonly #meanings = new Map<string, Meaning[]>();

  #means(key: string, roles: RegExp): boolean {
    if (!this.#meanings.has(key)) this.#meanings.set(key, meaningsOf(key));
    return this.#meanings.get(key)?.some(({ role }) => roles.test(role)) ?? false;
  }

  addList(items: readonly unknown[], path: readonly string[], parent: JsonRecord | null): void {
    if (path.length > DEEPEST) return;
    for (const item of items) {
      // IBM writes a word as `["word", start, end]`.
      const [text, start, end] = Array.isArray(item) && item.length === 3 ? (item as unknown[]) : [];
      if (typeof text === 'string' && typeof end === 'number')
        this.#addRecord({ text, start, end }, path, parent);
      else if (Array.isArray(item)) this.addList(item, [...path, ''], { cells: new Map(), parent });
      else if (isRecord(item)) this.#addRecord(item, path, parent);
    }
  }

  #addRecord(json: Json, path: readonly string[], parent: JsonRecord | null): void {
    const list = this.lists.get(path.join('/')) ?? {
      name: path.at(-1) ?? '',
      within: path.at(-2) ?? '',
      records: [],
      keys: new Set(),
    };
    this.lists.set(path.join('/'), list);
    const record = { cells: new Map<string, string>(), parent };
    list.records.push(record);
    this.fill(record, json, path);
    for (const key of record.cells.keys()) list.keys.add(key);
    checkCount(list.keys.size, LIMITS.columns, 'different key');
  }

  fill(record: JsonRecord, json: Json, path: readonly string[], prefix = ''): void {
    if (path.length > DEEPEST) return;
    if (isKeyedList(json)) {
      for (const [game, value] of Object.entries(json)) {
        if (Array.isArray(value))
          this.addList(value, [...path, ''], { cells: new Map([['game', game]]), parent: record });
        else this.addList([value], [...path.slice(0, -1), '', ...path.slice(-1)], record);
      }
      return;
    }
    const set = (key: string, value: unknown): unknown => record.cells.set(prefix + key, String(value ?? ''));
    for (const [key, value] of Object.entries(json)) {
      const [inside, list] = [[...path, key], Array.isArray(value) ? (value as unknown[]) : null];
      const scalar = isRecord(value) ? this.#scalarOf(key, value) : list ? undefined : value;
      if (scalar !== undefined) set(key, scalar);
      else if (isRecord(value))
        this.fill(record, value, inside, HOLDS_TIMES.test(key) ? prefix : `${prefix}${key}.`);
      else if (!list) continue;
      else if (RIVALS.test(key) && isRecord(list[0])) this.fill(record, list[0], inside, prefix);
      else if (HOLDS_TIMES.test(key) && list.length === 2 && list.every(isScalar))
        ['start', 'end'].forEach((name, side) => set(name, list[side]));
      // YouTube's captions come in pieces.
      else if (key === 'segs') set('text', list.map((piece) => (isRecord(piece) ? piece.utf8 : '')).join(''));
      else if (list.every(isScalar)) set(key, list.join(', ') || (this.#means(key, /labels/) ? '[]' : ''));
      else this.addList(list, inside, record);
    }
  }

  /** A speaker or a time that is written as an object. */
  #scalarOf(key: string, json: Json): unknown {
    const { seconds, nanos, relative, nickname, displayName, name, id } = json;
    if (this.#means(key, /^(?:start|end|duration)$/) && (seconds ?? nanos ?? relative) !== undefined)
      return Number(seconds ?? relative ?? 0) + Number(nanos ?? 0) / 1e9;
    return this.#means(key, /speaker/)
      ? [nickname, displayName, name, id].find((one) => one != null && isScalar(one))
      : undefined;
  }
}

/** Every list of records in it, and the cells that stand outside them all. */
export function listsIn(json: unknown): { lists: RecordList[]; top: JsonRecord } {
  const [collector, top] = [new Collector(), { cells: new Map<string, string>(), parent: null }];
  if (isRecord(json)) collector.fill(top, json, []);
  else if (Array.isArray(json)) collector.addList(json, [], top);
  return { lists: [...collector.lists.values()], top };
}
