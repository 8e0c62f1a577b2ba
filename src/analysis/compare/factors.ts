import { ascending } from 'd3';
import { LensError } from '../../game/errors';
import type { Game, Player } from '../../game/game';
import { PHASES, phasesOf } from '../../game/play';
import { knownRole } from '../../game/roles';
import { headingsOf, valueIn } from '../../game/tags';
import { teamOf, TEAMS, winnersOf } from '../../votes/winners';
import { sourceName } from '../label-counts';
import type { ComparedGame, Factor } from './question';

/** Null where it is not given. */
export type Value = string | null;

/** A factor in one game. It either holds for a player throughout, or changes from line to line for all. */
export type Reader =
  { ofPlayer: (player: Player | undefined) => Value } | { ofLine: (index: number) => Value };

interface BuiltIn {
  title: string;
  readerFor: (compared: ComparedGame) => Reader;
  order?: readonly string[];
  isOffered?: (game: Game) => boolean;
}

const roleName = (role: string | null = null): Value => knownRole(role) ?? role;
const ofPlayer = (valueOf: (player: Player) => Value): Reader => ({
  ofPlayer: (player) => (player ? valueOf(player) : null),
});
const throughout = (value: Value): Reader => ({ ofPlayer: () => value });

const BUILT_IN: Record<string, BuiltIn> = {
  role: { title: 'Starting role', readerFor: () => ofPlayer(({ startRole }) => roleName(startRole)) },
  end_role: { title: 'Ending role', readerFor: () => ofPlayer(({ endRole }) => roleName(endRole)) },
  team: {
    title: 'Starting team',
    order: TEAMS,
    readerFor: () => ofPlayer(({ startRole }) => teamOf(startRole)),
  },
  end_team: {
    title: 'Ending team',
    order: TEAMS,
    readerFor: () => ofPlayer(({ endRole }) => teamOf(endRole)),
  },
  player: { title: 'Player', readerFor: () => ofPlayer(({ name }) => name) },
  phase: {
    title: 'Phase of the game',
    order: PHASES,
    readerFor({ game }) {
      const phases = phasesOf(game);
      return { ofLine: (index) => phases[index] ?? null };
    },
  },
  outcome: {
    title: 'Winning or losing',
    order: ['Won', 'Lost'],
    readerFor({ game }) {
      const winners = winnersOf(game);
      const plays = (player: Player): boolean => game.players.includes(player);
      return ofPlayer((player) =>
        winners && plays(player) ? (winners.has(player.name) ? 'Won' : 'Lost') : null,
      );
    },
  },
  game: { title: 'Game', readerFor: ({ name }) => throughout(name) },
  source: { title: 'Source', readerFor: ({ game, split }) => throughout(sourceName(game, split)) },
  turn: {
    title: 'Turn',
    isOffered: ({ utterances }) => utterances.some(({ turn }) => turn),
    readerFor: ({ game: { utterances } }) => ({
      ofLine: (index) => utterances[index]?.turn ?? utterances[index]?.id ?? null,
    }),
  },
};

/** A line's own value comes before its game's. */
function columnReader(game: Game, heading: string): Reader {
  const ofGame = valueIn(game, heading);
  const values = game.utterances.map((line) => valueIn(line, heading) ?? ofGame);
  if (values.every((value) => value === ofGame)) return throughout(ofGame);
  // Such as an age, which is the player's even while others speak.
  const bySpeaker = new Map(game.utterances.map(({ speaker }, index) => [speaker, values[index] ?? null]));
  if (game.utterances.every(({ speaker }, index) => bySpeaker.get(speaker) === values[index]))
    return { ofPlayer: (player) => bySpeaker.get(player?.name ?? null) ?? ofGame };
  return { ofLine: (index) => values[index] ?? null };
}

export function readerOf({ name, own }: Factor, compared: ComparedGame): Reader {
  return (own ? undefined : BUILT_IN[name])?.readerFor(compared) ?? columnReader(compared.game, name);
}

/** What these games can be grouped by. */
export function factorsOf(games: readonly Game[]): Factor[] {
  const builtIn = Object.entries(BUILT_IN).filter(([, { isOffered }]) => !isOffered || games.some(isOffered));
  const headings = new Set([
    ...headingsOf(games),
    ...games.flatMap(({ utterances }) => headingsOf(utterances)),
  ]);
  return [
    ...builtIn.map(([name, { title }]) => ({ name, title, own: false })),
    ...[...headings].map((name) => ({ name, title: name, own: true })),
  ];
}

/** A column of the user's own comes before a built-in factor of its name, which then goes by its title. */
export function factorNamed(typed: string, factors: readonly Factor[]): Factor {
  const wanted = typed.trim();
  const fits = (text: string): boolean => text.toLowerCase() === wanted.toLowerCase();
  const found =
    factors.find(({ name, own }) => own && name === wanted) ??
    factors.findLast(({ name, title }) => fits(name) || fits(title));
  if (found) return found;
  const names = [...new Set(factors.map(({ name }) => name))].join(', ');
  throw new LensError(`These games have no “${wanted}” to group by. They have: ${names}.`);
}

const collator = new Intl.Collator('en', { numeric: true });

/** What is not given comes last. */
export function compareValues({ name, own }: Factor, one: Value, other: Value): number {
  if (one === null || other === null) return Number(one === null) - Number(other === null);
  const order = own ? undefined : BUILT_IN[name]?.order;
  if (order) return order.indexOf(one) - order.indexOf(other);
  return collator.compare(one, other) || ascending(one, other);
}
