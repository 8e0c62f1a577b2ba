import { csvParseRows } from 'd3';
import type { ReadMoves } from '../game/analysis';
import type { Game } from '../game/game';
import { MOVE_KINDS } from '../game/moves';
import { ROLES } from '../game/roles';

/** Each game's moves, line by line, from a file of models/training/moves/, whose README explains it. */
export function readNumberedMoves(csv: string, games: readonly Game[]): Required<ReadMoves>[][] {
  const read = games.map(({ utterances }) =>
    utterances.map((): Required<ReadMoves> => ({ moves: [], doubtfulMoves: [] })),
  );
  // `csvParse` compiles code, which the page's content security policy forbids.
  const [columns = [], ...rows] = csvParseRows(csv);
  for (const row of rows) {
    // A label has no `probability` or `shown`: it is certain.
    const cell = (column: string): number => Number(row[columns.indexOf(column)] ?? 1);
    const [players, kind] = [games[cell('game')]?.players, MOVE_KINDS[cell('kind')]];
    const line = read[cell('game')]?.[cell('line')];
    if (!players || !kind || !line) throw new RangeError(`The move ${row.join()} fits no line.`);
    line[cell('shown') ? 'moves' : 'doubtfulMoves'].push({
      kind,
      players: [cell('player'), cell('second_player')].flatMap((index) => players[index]?.name ?? []),
      role: ROLES[cell('role')] ?? null,
      probability: cell('probability'),
    });
  }
  return read;
}
