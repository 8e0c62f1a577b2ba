import { range } from 'd3';
import { ELEMENT_TYPES, Graph } from '../onnx/graph';
import type { WeightReader } from './safetensors';

const LARGEST_STEP = 127;
export const HEAD_WIDTH = 64;

/** Whole steps in 8 bits, and a scale for each index of the first axis. */
interface Quantised {
  steps: string;
  scales: string;
}

/** The parts that Whisper's encoder and decoder share. Hidden values are [place, width]. */
export class WhisperLayers extends Graph {
  constructor(
    private readonly read: WeightReader,
    private readonly heads: number,
    /** In fp32, for a graph that runs many times a second. */
    private readonly holdsWeights: boolean,
  ) {
    super();
  }

  exact(name: string): string {
    const { shape, values } = this.read(name);
    return this.constant(name, shape, values);
  }

  quantised(name: string): Quantised {
    const { shape, values } = this.read(name);
    const [rows = 1] = shape;
    const length = values.length / rows;
    const steps = new Int8Array(values.length);
    const scales = Float32Array.from({ length: rows }, (_, index) => {
      const row = values.subarray(index * length, (index + 1) * length);
      const scale = row.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-12) / LARGEST_STEP;
      steps.set(
        row.map((value) => Math.round(value / scale)),
        index * length,
      );
      return scale;
    });
    return {
      steps: this.constant(name, shape, steps),
      scales: this.constant(`${name} scales`, [rows], scales),
    };
  }

  lookUp({ steps, scales }: Quantised, rows: string): string {
    const [picked, scale] = [this.node('Gather', [steps, rows]), this.node('Gather', [scales, rows])];
    return this.node('Mul', [this.asFloat(picked), this.reshape(scale, [-1, 1])]);
  }

  asFloat(steps: string): string {
    return this.node('Cast', [steps], { to: ELEMENT_TYPES.float32 });
  }

  /** Worked out anew at each run, which costs the encoder little time and spares its weights' room in fp32. */
  widened(name: string): string {
    const { steps, scales } = this.quantised(name);
    return this.node('DequantizeLinear', [steps, scales], { axis: 0 });
  }

  /** ONNX Runtime widens the steps once, at load. Scaling after the product spares it a second fp32 copy there. */
  timesHeld(input: string, { steps, scales }: Quantised): string {
    return this.node('Mul', [this.node('Gemm', [input, this.asFloat(steps)], { transB: 1 }), scales]);
  }

  dense(input: string, name: string): string {
    const [weights, bias] = [`${name}.weight`, name.endsWith('k_proj') ? [] : [this.exact(`${name}.bias`)]];
    if (!this.holdsWeights) return this.node('Gemm', [input, this.widened(weights), ...bias], { transB: 1 });
    return this.node('Sum', [this.timesHeld(input, this.quantised(weights)), ...bias]);
  }

  normalise(input: string, name: string): string {
    return this.node('LayerNormalization', [input, this.exact(`${name}.weight`), this.exact(`${name}.bias`)]);
  }

  /** [head, width, place] */
  asKeys(projected: string): string {
    return this.transpose(this.reshape(projected, [-1, this.heads, HEAD_WIDTH]), 1, 2, 0);
  }

  /** [head, place, width] */
  asValues(projected: string): string {
    return this.transpose(this.reshape(projected, [-1, this.heads, HEAD_WIDTH]), 1, 0, 2);
  }

  /** Gives the attended values, and the shares as [head, query, key]. */
  attend(input: string, name: string, keys: string, values: string, mask?: string): [string, string] {
    const queries = this.node('Mul', [this.dense(input, `${name}.q_proj`), this.scalar(HEAD_WIDTH ** -0.5)]);
    const scores = this.node('MatMul', [this.asValues(queries), keys]);
    const shares = this.node('Softmax', [mask ? this.node('Add', [scores, mask]) : scores]);
    const mixed = this.transpose(this.node('MatMul', [shares, values]), 1, 0, 2);
    return [this.dense(this.reshape(mixed, [-1, this.heads * HEAD_WIDTH]), `${name}.out_proj`), shares];
  }

  /** One head at a time: the shares of all heads over a whole window would take hundreds of megabytes. */
  attendToAll(input: string, name: string): string {
    const [queries, keys, values] = ['q', 'k', 'v'].map((kind) => this.dense(input, `${name}.${kind}_proj`));
    const mixed = range(this.heads).map((head) => {
      const bounds = [head * HEAD_WIDTH, (head + 1) * HEAD_WIDTH, 1].map((bound) => this.integers([bound]));
      const own = (all = ''): string => this.node('Slice', [all, ...bounds]);
      const scaled = this.node('Mul', [own(queries), this.scalar(HEAD_WIDTH ** -0.5)]);
      const shares = this.node('Softmax', [this.node('Gemm', [scaled, own(keys)], { transB: 1 })]);
      return this.node('MatMul', [shares, own(values)]);
    });
    return this.dense(this.node('Concat', mixed, { axis: 1 }), `${name}.out_proj`);
  }

  addFeedForward(hidden: string, layer: string): string {
    const inner = this.dense(this.normalise(hidden, `${layer}.final_layer_norm`), `${layer}.fc1`);
    return this.node('Add', [hidden, this.dense(this.node('Gelu', [inner]), `${layer}.fc2`)]);
  }
}
