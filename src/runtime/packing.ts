import type { Backend } from './backend';

/** Added to an attention score, this makes its share exactly zero. */
export const MASKED = -10000;

/** The encoder's inputs for several sequences laid side by side in one row. */
export interface PackedRow {
  /** Which sequences are in the row, in the order of the outputs. */
  members: number[];
  /** The first token of each. */
  starts: number[];
  tokens: number;
  slots: number;
  tokenIds: Int32Array;
  positions: Int32Array;
  attentionBias: Float32Array;
  pooling: Float32Array;
}

/** Sizes are rounded up to these steps: wasm pays for padding, WebGPU for every new shape. */
export interface RowShape {
  rowTokens: number;
  tokenStep: number;
  slotStep: number;
}

export const ROW_SHAPES: Record<Backend, RowShape> = {
  wasm: { rowTokens: 96, tokenStep: 1, slotStep: 1 },
  webgpu: { rowTokens: 512, tokenStep: 64, slotStep: 32 },
};

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

function fillRow(
  sequences: readonly number[][],
  members: number[],
  used: number,
  shape: RowShape,
): PackedRow {
  const tokens = roundUp(used, shape.tokenStep);
  const slots = roundUp(members.length, shape.slotStep);
  const row = {
    members,
    starts: new Array<number>(),
    tokens,
    slots,
    tokenIds: new Int32Array(tokens),
    positions: new Int32Array(tokens),
    attentionBias: new Float32Array(tokens * tokens).fill(MASKED),
    pooling: new Float32Array(slots * tokens),
  };
  let start = 0;
  members.forEach((member, slot) => {
    const ids = sequences[member] ?? [];
    const end = start + ids.length;
    row.starts.push(start);
    row.tokenIds.set(ids, start);
    row.pooling.fill(1 / ids.length, slot * tokens + start, slot * tokens + end);
    for (let token = start; token < end; token++) {
      row.positions[token] = token - start;
      row.attentionBias.fill(0, token * tokens + start, token * tokens + end);
    }
    start = end;
  });
  return row;
}

/** No sequence sees another, so its output does not depend on what it is packed with. */
export function packRows(sequences: readonly number[][], shape: RowShape): PackedRow[] {
  const rows: { members: number[]; used: number }[] = [];
  const longestFirst = sequences
    .map(({ length }, index) => ({ length, index }))
    .sort((a, b) => b.length - a.length);
  for (const { length, index } of longestFirst) {
    let row = rows.find(({ used }) => used + length <= shape.rowTokens);
    if (!row) rows.push((row = { members: [], used: 0 }));
    row.members.push(index);
    row.used += length;
  }
  return rows.map(({ members, used }) => fillRow(sequences, members, used, shape));
}
