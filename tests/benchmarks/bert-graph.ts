import { Graph } from '../../scripts/onnx/graph';

const [LAYERS, WIDTH, HEADS, INNER, POSITIONS] = [12, 768, 12, 3072, 512];

class BertGraph extends Graph {
  /** Made up, since a pass takes as long with any weights. Layers share them, to keep the file small. */
  weight(name: string, dims: number[]): string {
    const values = new Float32Array(dims.reduce((all, one) => all * one));
    return this.constant(
      name,
      dims,
      values.map((_, place) => Math.sin(place * place) / 30),
    );
  }

  dense(input: string, name: string, from: number, to: number): string {
    const product = this.node('MatMul', [input, this.weight(name, [from, to])]);
    return this.node('Add', [product, this.weight(`${name} bias`, [to])]);
  }

  addAndNormalise(one: string, other: string): string {
    const sum = this.node('Add', [one, other]);
    return this.node('LayerNormalization', [
      sum,
      this.weight('gain', [WIDTH]),
      this.weight('shift', [WIDTH]),
    ]);
  }

  layer(input: string): string {
    const heads = (name: string, perm: number[]): string =>
      this.node(
        'Transpose',
        [this.reshape(this.dense(input, name, WIDTH, WIDTH), [1, -1, HEADS, WIDTH / HEADS])],
        { perm },
      );
    const scores = this.node('MatMul', [heads('query', [0, 2, 1, 3]), heads('key', [0, 2, 3, 1])]);
    const attention = this.node('Softmax', [scores], { axis: -1 });
    const mixed = this.node('MatMul', [attention, heads('value', [0, 2, 1, 3])]);
    const joined = this.reshape(this.node('Transpose', [mixed], { perm: [0, 2, 1, 3] }), [1, -1, WIDTH]);
    const attended = this.addAndNormalise(input, this.dense(joined, 'out', WIDTH, WIDTH));
    const inner = this.node('Gelu', [this.dense(attended, 'up', WIDTH, INNER)]);
    return this.addAndNormalise(attended, this.dense(inner, 'down', INNER, WIDTH));
  }
}

/** An fp32 ONNX graph that does the arithmetic of BERT-base on one unpadded sequence. */
export function bertBaseGraph(): Uint8Array {
  const graph = new BertGraph();
  const embed = (table: string): string =>
    graph.node('Gather', [graph.weight(table, [POSITIONS, WIDTH]), 'ids']);
  let hidden = graph.addAndNormalise(embed('words'), embed('places'));
  for (let layer = 0; layer < LAYERS; layer++) hidden = graph.layer(hidden);
  return graph.encode({ ids: ['int32', 1, 'tokens'] }, { hidden });
}

/** An utterance and the five before it. Words and punctuation marks: WordPiece never gives fewer tokens. */
export function tokensWithContext(texts: readonly string[], index: number): number {
  const pieces =
    texts
      .slice(Math.max(0, index - 5), index + 1)
      .join(' ')
      .match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  return Math.min(pieces.length + 2, POSITIONS);
}
