import { MOVE_KINDS } from '../game/moves';
import type { Sessions } from '../runtime/engine';
import { valuesOf } from '../runtime/output-values';
import { packRows, roundUp, ROW_SHAPES } from '../runtime/packing';
import type { RowChances } from './decode';
import { countMarks, type Row } from './marks';
import type { MoveManifest } from './move-manifest';
import { tableOf } from './table';

export type MoveSessions = Sessions<'words' | 'table'>;

/** The output that the manifest's `tap` gives the encoder. */
export const TOKEN_STATES = 'token_states';
const [NAMES_ANOTHER, NAMES_SPEAKER, FIRST_KEY_WORD] = [1, 2, 3];

export type ByToken = (number | null)[];

/** A line, or a piece of a long one, as the encoder has read it. */
export interface Words {
  states: Float32Array;
  speaker: number | null;
  /** The player whom each token names, and the key word that it is. */
  players: ByToken;
  keyWords: ByToken;
}

interface Cell {
  /** Each token's share in it. */
  shares: number[];
  keep(values: Float32Array): void;
}

function cellsOf({ players, keyWords }: Words, row: Row, roleCount: number): Cell[] {
  const naming = (tokens: ByToken, into: Row['players']): Cell[] =>
    [...new Set(tokens)]
      .filter((index) => index !== null)
      .map((index) => {
        const count = tokens.filter((one) => one === index).length;
        return {
          shares: tokens.map((one) => Number(one === index) / count),
          keep: (values) => into.set(index, values),
        };
      });
  const whole = players.map((_, token) => 1 / players.length + Number(token === 0));
  return [
    { shares: whole, keep: (values) => (row.whole = values) },
    ...naming(players, row.players),
    ...naming(
      keyWords.map((word) => (word === roleCount ? null : word)),
      row.roles,
    ),
  ];
}

function wordMarksOf({ speaker, players, keyWords }: Words): number[] {
  return players.map((player, token) => {
    if (player !== null) return player === speaker ? NAMES_SPEAKER : NAMES_ANOTHER;
    return FIRST_KEY_WORD + (keyWords[token] ?? -FIRST_KEY_WORD);
  });
}

/** A row of the table for each. None sees another. */
export async function readWords(
  { ort, graphs, backend }: MoveSessions,
  { stateSize, cellSize, roles }: MoveManifest,
  all: readonly Words[],
): Promise<Row[]> {
  const shape = ROW_SHAPES[backend];
  const rows = all.map(({ speaker, keyWords }): Row => {
    const saysSelf = keyWords.includes(roles.length);
    return { speaker, saysSelf, whole: new Float32Array(), players: new Map(), roles: new Map() };
  });
  for (const { members, starts, tokens, tokenIds, attentionBias } of packRows(all.map(wordMarksOf), shape)) {
    const states = new Float32Array(tokens * stateSize);
    const cells = members.flatMap((member, slot) => {
      const [words, start] = [all[member] as Words, starts[slot] ?? 0];
      states.set(words.states, start * stateSize);
      return cellsOf(words, rows[member] as Row, roles.length).map((cell) => ({ ...cell, start }));
    });
    const slots = roundUp(cells.length, shape.slotStep);
    const pooling = new Float32Array(slots * tokens);
    cells.forEach(({ shares, start }, slot) => pooling.set(shares, slot * tokens + start));
    const results = await graphs.words.run({
      states: new ort.Tensor(states, [1, tokens, stateSize]),
      word_marks: new ort.Tensor(tokenIds, [1, tokens]),
      attention_bias: new ort.Tensor(attentionBias, [1, 1, tokens, tokens]),
      pooling: new ort.Tensor(pooling, [1, slots, tokens]),
    });
    cells.forEach(({ keep }, slot) => keep(valuesOf(results, 'cells', slot * cellSize, cellSize)));
  }
  return rows;
}

/** The outputs for `rows[from]` onwards. The rows before it are context. */
export async function readTable(
  { ort, graphs, backend }: MoveSessions,
  manifest: MoveManifest,
  rows: readonly Row[],
  from: number,
  playerCount: number,
): Promise<RowChances[]> {
  // Earlier rows reach the table only through its marks.
  const first = Math.max(0, from - manifest.contextLength + manifest.ties.memory);
  const height = roundUp(rows.length - first, ROW_SHAPES[backend].slotStep);
  const { columns, cells, marks, relations } = tableOf(rows, first, { playerCount, height }, manifest);
  const results = await graphs.table.run({
    cells: new ort.Tensor(cells, [columns, height, manifest.cellSize]),
    marks: new ort.Tensor(marks, [columns, height, countMarks(manifest.reach)]),
    relations: new ort.Tensor(relations, [height, height]),
  });
  const kinds = MOVE_KINDS.length;
  return rows.slice(from).map(({ speaker }, row) => ({
    speaker,
    columns: Array.from({ length: columns }, (_, column) =>
      valuesOf(results, 'chances', (column * height + from - first + row) * kinds, kinds),
    ),
  }));
}
