import { countMarks, marksOf, NO_SPEAKER, WHOLE_LINE, type Row } from './marks';
import type { MoveManifest } from './move-manifest';
import { speakerRelation, SPEAKER_RELATIONS } from './speaker-relation';

// The network lets a cell attend to its column's last rows, and then to the other players in its row.

/** It has a row for each line. Its columns are the roles, then the line as a whole, and then the players. */
export interface Table {
  columns: number;
  /** By column, then row. */
  cells: Float32Array;
  marks: Float32Array;
  /** Of each row to each other. */
  relations: Int32Array;
}

/** For `rows[first]` onwards. `height` may be more than those, since no row sees a later one. */
export function tableOf(
  rows: readonly Row[],
  first: number,
  { playerCount, height }: { playerCount: number; height: number },
  manifest: MoveManifest,
): Table {
  const { reach, cellSize, ties } = manifest;
  const [whole, markCount] = [manifest.roles.length, countMarks(reach)];
  const columns = whole + 1 + playerCount;
  const cells = new Float32Array(columns * height * cellSize);
  const marks = new Float32Array(columns * height * markCount);
  const relations = new Int32Array(height * height).fill((reach + 1) * SPEAKER_RELATIONS);
  rows.slice(first).forEach((row, place) => {
    const cellAt = (column: number): number => column * height + place;
    const remembered = rows.slice(Math.max(0, first + place - ties.memory), first + place).reverse();
    const marked = marksOf(row, remembered, playerCount, manifest);
    for (const [what, start] of [
      ['roles', 0],
      ['players', whole + 1],
    ] as const) {
      for (const [index, words] of row[what]) cells.set(words, cellAt(start + index) * cellSize);
      for (const [index, mark, value = 1] of marked[what])
        marks[cellAt(start + index) * markCount + mark] = value;
    }
    cells.set(row.whole, cellAt(whole) * cellSize);
    marks[cellAt(whole) * markCount + WHOLE_LINE] = 1;
    for (let column = 0; column < columns; column++)
      marks[cellAt(column) * markCount + NO_SPEAKER] = Number(row.speaker === null);
    [row, ...remembered.slice(0, Math.min(reach, place))].forEach(({ speaker }, ago) => {
      relations[place * height + place - ago] =
        ago * SPEAKER_RELATIONS + speakerRelation(row.speaker, speaker);
    });
  });
  return { columns, cells, marks, relations };
}
