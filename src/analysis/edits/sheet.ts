import { group } from 'd3';
import { FormatError, quote, Report } from '../../formats/reading';
import { distinctTitles, readGameSheet, type SheetRow } from '../../formats/tidy/game-sheet';
import { isNoValue } from '../../formats/transcripts/tables/cell-times';
import { LensError } from '../../game/errors';
import type { Game } from '../../game/game';
import { playerFinder } from '../../game/given-moves';
import { whyPastLimits } from '../../game/limits';
import { isNonPlayerName } from '../../game/players';
import { knownRole } from '../../game/roles';
import { headingsOf } from '../../game/tags';
import { counted } from '../../game/wording';
import { plainWords } from '../plain-words';
import { addPlayer, changePlayer, namesIn, removePlayer } from './players';
import { setTag, tagName } from './tags';

const TITLES_LISTED = 5;

const plain = (text: string): string => plainWords(text.normalize()).join(' ');
const listed = (names: readonly string[]): string =>
  names.slice(0, TITLES_LISTED).map(quote).join(', ') + (names.length > TITLES_LISTED ? ', …' : '');

/** By its title, its file's name, or the number that ends its title, as "3" does "Friday, game 3". -1 for none. */
function placeOfGame({ game: typed, line }: SheetRow, titles: readonly string[]): number {
  const number = /^(?:game|round|g)?[ #_-]*0*(\d+)(?:\.0*)?$/i.exec(typed.normalize('NFKC'))?.[1];
  const rules = [
    (title: string) => title === typed,
    (title: string) => [typed, typed.replace(/\.\w+$/, '')].some((one) => plain(one) === plain(title)),
    (title: string) => number !== undefined && /(?<!\d)0*(\d+)\D*$/.exec(title)?.[1] === number,
  ];
  const fitting = rules.map((rule) => titles.filter(rule)).find(({ length }) => length > 0) ?? [];
  if (fitting.length > 1)
    throw new FormatError(`${quote(typed)} could be ${listed(fitting)}. Give the title.`, line);
  return fitting[0] === undefined ? -1 : titles.indexOf(fitting[0]);
}

/** By a name or a former one, or by one word of a name that nobody else has. */
function speakerNamed(game: Game, typed: string): string | undefined {
  const names = namesIn(game);
  const having = names.filter((name) => plain(name).split(' ').includes(plain(typed)));
  return (
    playerFinder(game.players)(typed) ??
    names.find((name) => plain(name) === plain(typed)) ??
    (having.length === 1 ? having[0] : undefined)
  );
}

/** A name that nobody in the game has is a silent player's only once all who speak have their rows. */
function withSilentPlayers(game: Game, rows: readonly SheetRow[], report: Report): Game {
  const strangers = rows.filter(({ speaker }) => speaker && !speakerNamed(game, speaker));
  const found = rows.map(({ speaker }) => speakerNamed(game, speaker));
  const missing = game.players.map(({ name }) => name).filter((name) => !found.includes(name));
  return strangers.reduce((sofar, { speaker, line }) => {
    const absent = `${quote(game.title)} has no speaker ${quote(speaker)}`;
    if (missing.length > 0)
      throw new FormatError(`${absent}. Its players without a row are ${listed(missing)}.`, line);
    report.warn(`${absent}, who is added as a silent player.`);
    return addPlayer(sofar, speaker);
  }, game);
}

function filled(unfilled: Game, rows: readonly SheetRow[], tags: readonly string[], report: Report): Game {
  let game = withSilentPlayers(unfilled, rows, report);
  const seen = new Map<string, string>();
  for (const row of rows) {
    const once = (what: string, value: string): string => {
      const earlier = seen.get(what) ?? value;
      if (plain(earlier) !== plain(value))
        throw new FormatError(
          `In ${quote(game.title)}, ${what} is both ${quote(earlier)} and ${quote(value)}.`,
          row.line,
        );
      seen.set(what, earlier);
      return earlier;
    };
    for (const [heading, value] of row.tags)
      if (value) game = setTag(game, tagName(heading, tags), once(`the tag ${quote(heading)}`, value));
    const name = speakerNamed(game, row.speaker);
    if (!row.speaker || !name) continue;
    if (isNonPlayerName(row.startRole)) {
      game = removePlayer(game, name);
      continue;
    }
    for (const [field, what] of [
      ['startRole', 'starting role'],
      ['endRole', 'ending role'],
    ] as const) {
      if (isNoValue(row[field])) continue;
      const role = once(`the ${what} of ${name}`, knownRole(row[field]) ?? row[field]);
      if (!knownRole(role))
        report.warn(`${quote(role)} is not one of the twelve roles, and is kept as it is written.`);
      game = changePlayer(addPlayer(game, name), name, { [field]: role });
    }
    if (isNoValue(row.votedFor)) continue;
    const votedFor = speakerNamed(game, row.votedFor);
    if (!votedFor)
      throw new FormatError(
        `${quote(game.title)} has no player ${quote(row.votedFor)} to vote for.`,
        row.line,
      );
    game = changePlayer(game, name, { votedFor: once(`the vote of ${name}`, votedFor) });
  }
  const why = whyPastLimits(game);
  if (why) throw new FormatError(`In ${quote(game.title)}, ${why}.`);
  return game;
}

function withRows(games: readonly Game[], rows: readonly SheetRow[], report: Report): Game[] {
  const [titles, tags] = [distinctTitles(games), headingsOf(games)];
  const places = new Map(
    [...group(rows, ({ game }) => game)].map(([typed, [row]]) => [
      typed,
      row ? placeOfGame(row, titles) : -1,
    ]),
  );
  const byPlace = group(rows, ({ game }) => places.get(game));
  const unknown = [...places].filter(([, place]) => place < 0).map(([typed]) => typed);
  if (unknown.length === places.size)
    throw new FormatError(`None of its rows names one of these games: ${listed(titles)}.`);
  if (unknown.length > 0) report.warn(`No game here is called ${listed(unknown)}; those rows are not used.`);
  const without = titles.filter((_, place) => !byPlace.has(place));
  if (without.length > 0)
    report.warn(`It has no row for ${counted(without.length, 'game')}: ${listed(without)}.`);
  return games.map((game, place) => filled(game, byPlace.get(place) ?? [], tags, report));
}

/** Reads a sheet of roles and tags, and returns the way to fill games from it. An empty cell changes nothing. */
export async function openSheet(
  fileName: string,
  bytes: Uint8Array,
): Promise<(games: readonly Game[]) => { games: Game[]; warnings: string[] }> {
  const refuse = (error: unknown): never => {
    if (error instanceof FormatError) throw error.inFile(fileName);
    throw error instanceof LensError ? new FormatError(error.message).inFile(fileName) : error;
  };
  const report = new Report();
  const rows = await readGameSheet(bytes, report).catch(refuse);
  return (games) => {
    try {
      return {
        games: withRows(games, rows, report),
        warnings: report.warnings.map((text) => `${fileName}: ${text}`),
      };
    } catch (error) {
      return refuse(error);
    }
  };
}
