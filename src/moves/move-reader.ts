import QuickLRU from 'quick-lru';
import type { ReadMoves } from '../game/analysis';
import type { Player, Utterance } from '../game/game';
import { assertClose } from '../runtime/engine';
import { decodeMoves, type RowChances } from './decode';
import { keyWordFinder, type KeyWord } from './key-words';
import type { Row } from './marks';
import type { MoveManifest } from './move-manifest';
import { readTable, readWords, type ByToken, type MoveSessions, type Words } from './move-network';
import { NameFinder, type Mention } from './names';

/** The work grows with the players. Past this they are hardly all players, and no move has a target. */
export const MOST_TARGETS = 20;
const REMEMBERED_LINES = 2048;

export type Named = Pick<Player, 'name' | 'aliases'>;
type Line = Pick<Utterance, 'speaker' | 'text'>;

/** What the move model needs of the text model. */
export interface TokenSource<Sessions> {
  /** Without the tokens that open and close a text. */
  countTokens(text: string): number;
  /** For each text, the states of its tokens, in as many pieces as it needs. */
  statesOf(sessions: Sessions, texts: string[]): Promise<Float32Array[][]>;
}

/** A line whose players are numbered as it names them, so that its reading outlasts a change of seats or names. */
interface MarkedLine {
  text: string;
  mentions: Mention[];
  /** The speaker's number, if they name themself. */
  speaker: number | null;
}

/** Lines and players in, moves out. A line's moves depend on it, the lines before it and the players' names. */
export class MoveReader<Sessions extends MoveSessions> {
  readonly #remembered = new QuickLRU<string, Row[]>({ maxSize: REMEMBERED_LINES });
  readonly #keyWordsIn: (text: string) => KeyWord[];

  constructor(
    readonly manifest: MoveManifest,
    private readonly tokens: TokenSource<Sessions>,
  ) {
    this.#keyWordsIn = keyWordFinder(manifest.keyWords);
  }

  /** The moves of `lines[from]` onwards. The lines before it are context. */
  async read(
    sessions: Sessions,
    lines: readonly Line[],
    from: number,
    everyone: readonly Named[],
  ): Promise<Required<ReadMoves>[]> {
    const players = everyone.length > MOST_TARGETS ? [] : everyone;
    const first = Math.max(0, from - this.manifest.contextLength);
    const names = players.map(({ name }) => name);
    const chances = await this.#chancesOf(sessions, lines.slice(first), from - first, players);
    return chances.map((rows) => decodeMoves(rows, names, this.manifest));
  }

  async checkKnownAnswer(sessions: Sessions): Promise<void> {
    const { lines, players, chances, tolerance } = this.manifest.knownAnswer;
    this.#remembered.clear();
    const named = players.map((name) => ({ name }));
    const [last] = (await this.#chancesOf(sessions, lines, lines.length - 1, named)).flat();
    assertClose(last?.columns.flatMap((column) => [...column]) ?? [], chances, tolerance);
  }

  async #chancesOf(
    sessions: Sessions,
    lines: readonly Line[],
    from: number,
    players: readonly Named[],
  ): Promise<RowChances[][]> {
    const names = players.map(({ name }) => name);
    const finder = new NameFinder(
      names,
      players.map(({ aliases = [] }) => aliases),
    );
    const seats = new Map<string | null, number>(names.map((name, seat) => [name, seat]));
    const said = lines.map(({ speaker: name, text }) => {
      const [speaker, found] = [seats.get(name) ?? null, finder.mentionsIn(text)];
      const named = [...new Set(found.map(({ player }) => player))];
      const mentions = found.map((one) => ({ ...one, player: named.indexOf(one.player) }));
      const own = speaker !== null && named.includes(speaker) ? named.indexOf(speaker) : null;
      return { speaker, named, marked: { text, mentions, speaker: own } };
    });
    const read = await this.#rowsOf(
      sessions,
      said.map(({ marked }) => marked),
    );
    const rows = said.map(({ speaker, named }, index) =>
      (read[index] ?? []).map((row) => ({
        ...row,
        speaker,
        players: new Map([...row.players].map(([number, cell]) => [named[number] ?? 0, cell])),
      })),
    );
    const context = rows.slice(0, from).flat().length;
    const chances = await readTable(sessions, this.manifest, rows.flat(), context, players.length);
    return rows.slice(from).map(({ length }) => chances.splice(0, length));
  }

  async #rowsOf(sessions: Sessions, lines: MarkedLine[]): Promise<Row[][]> {
    const keys = lines.map((line) => JSON.stringify(line));
    const rowsOf = new Map(keys.map((key) => [key, this.#remembered.get(key)]));
    const unseen = [...rowsOf].flatMap(([key, rows]) =>
      rows ? [] : [lines[keys.indexOf(key)] as MarkedLine],
    );
    const states = await this.tokens.statesOf(
      sessions,
      unseen.map(({ text }) => text),
    );
    const pieces = unseen.map((line, index) => this.#wordsOf(line, states[index] ?? []));
    const read = await readWords(sessions, this.manifest, pieces.flat());
    unseen.forEach((line, index) => {
      const [key, rows] = [JSON.stringify(line), read.splice(0, pieces[index]?.length)];
      rowsOf.set(key, rows);
      this.#remembered.set(key, rows);
    });
    return keys.map((key) => rowsOf.get(key) ?? []);
  }

  #wordsOf({ text, mentions, speaker }: MarkedLine, pieces: Float32Array[]): Words[] {
    const filled = (words: string, index: number | null): ByToken =>
      new Array<number | null>(this.tokens.countTokens(words)).fill(index);
    const names = mentions.flatMap(({ before, name, player }) => [
      ...filled(before, null),
      ...filled(name, player),
    ]);
    const keyWords = this.#keyWordsIn(text).flatMap(({ before, word, index }) => [
      ...filled(before, null),
      ...filled(word, index),
    ]);
    return pieces.map((states) => {
      const length = states.length / this.manifest.stateSize;
      // A piece opens and closes with a token of its own.
      const take = (left: ByToken): ByToken => {
        const inner = left.splice(0, length - 2);
        return Array.from({ length }, (_, token) => inner[token - 1] ?? null);
      };
      return { states, speaker, players: take(names), keyWords: take(keyWords) };
    });
  }
}
