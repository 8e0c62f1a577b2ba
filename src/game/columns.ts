// The researcher's own columns. One that holds the same value on every line belongs to the game.
import type { Game } from './game';

type Holder = Pick<Game, 'columns'>;
type Cell = readonly [heading: string, value: string];

const cellsOf = ({ columns = {} }: Holder): Cell[] => Object.entries(columns);

/** To spread into a line or a game, which has no `columns` at all where it has no cells. */
export function asColumns(cells: readonly Cell[]): Holder {
  return cells.length > 0 ? { columns: Object.fromEntries(cells) } : {};
}

export function sharedColumns([first = {}, ...others]: readonly Holder[]): Holder {
  return asColumns(
    cellsOf(first).filter(([heading, value]) => others.every(({ columns }) => columns?.[heading] === value)),
  );
}

/** For lines that become one. Where they differ, every value is kept. */
export function joinedColumns(lines: readonly Holder[]): Holder {
  const values = new Map<string, Set<string>>();
  for (const [heading, value] of lines.flatMap(cellsOf))
    values.set(heading, new Set([...(values.get(heading) ?? []), ...value.split(' | ')]));
  return asColumns([...values].map(([heading, all]) => [heading, [...all].join(' | ')]));
}

export function withoutColumns<Item extends Holder>(item: Item, headings: ReadonlySet<string>): Item {
  const bare = { ...item };
  delete bare.columns;
  return { ...bare, ...asColumns(cellsOf(item).filter(([heading]) => !headings.has(heading))) };
}

/** Moves the columns that are the same throughout from the lines to the game. */
export function withGameColumns(game: Game): Game {
  const { columns } = sharedColumns(game.utterances);
  if (!columns) return game;
  const moved = new Set(Object.keys(columns));
  const utterances = game.utterances.map((line) => withoutColumns(line, moved));
  return { ...game, utterances, columns: { ...game.columns, ...columns } };
}
