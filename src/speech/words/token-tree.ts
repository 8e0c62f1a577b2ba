import type { InferenceSession } from 'onnxruntime-web';
import type { Sessions } from '../../runtime/engine';
import { MASKED } from '../../runtime/packing';
import type { WhisperFacts } from '../speech-manifest';

export type WhisperGraph = 'encoder' | 'decoder' | 'vocabulary';
export type WhisperSessions = Sessions<WhisperGraph>;

/** A token, and through its parents all that came before it. */
export interface Branch {
  token: number;
  parent: Branch | null;
}

export function lineageOf<Node extends { parent: Node | null }>(last: Node): Node[] {
  const lineage = [];
  for (let node: Node | null = last; node; node = node.parent) lineage.push(node);
  return lineage.reverse();
}

const shareOf = (values: Float32Array, row: number, rows: number): Float32Array =>
  values.subarray((row * values.length) / rows, ((row + 1) * values.length) / rows);

/** Whisper's decoder over one window of sound. Continuations that begin alike share the work on their beginning. */
export class TokenTree {
  readonly #memory = new WeakMap<Branch, { state: Float32Array; attention: Float32Array }>();
  /** Megabytes at every step, so it is used again. */
  #past = new Float32Array();

  private constructor(
    private readonly heard: InferenceSession.ReturnType,
    private readonly sessions: WhisperSessions,
    private readonly facts: WhisperFacts,
  ) {}

  static async over(sound: Float32Array, sessions: WhisperSessions, facts: WhisperFacts): Promise<TokenTree> {
    const heard = await sessions.graphs.encoder.run({ sound: new sessions.ort.Tensor(sound) });
    return new TokenTree(heard, sessions, facts);
  }

  /** Where the decoder listened while it chose the token after this one: [head, frame]. */
  attentionAfter(branch: Branch): Float32Array {
    return this.#memory.get(branch)?.attention ?? new Float32Array();
  }

  /** For each asked branch, the log probability of every next token. Parents must have been read, or be among `branches`. */
  async read(branches: readonly Branch[], asked = branches): Promise<Float32Array[]> {
    const { Tensor } = this.sessions.ort;
    const { layers, width } = this.facts;
    const lineages = branches.map(lineageOf);
    const earlier = [...new Set(lineages.flat())].filter((node) => !branches.includes(node));
    const columns = new Map([...earlier, ...branches].map((node, column) => [node, column]));
    const pastLength = earlier.length * 2 * layers * width;
    if (this.#past.length < pastLength) this.#past = new Float32Array(2 * pastLength);
    const past = this.#past.subarray(0, pastLength);
    for (const [row, node] of earlier.entries())
      past.set(this.#memory.get(node)?.state ?? [], row * 2 * layers * width);
    const mask = new Float32Array(branches.length * columns.size).fill(MASKED);
    for (const [row, lineage] of lineages.entries())
      for (const node of lineage) mask[row * columns.size + (columns.get(node) ?? 0)] = 0;

    const outputs = await this.sessions.graphs.decoder.run({
      ...this.heard,
      embedded: new Tensor(await this.#vocabulary('embedded', branches, []), [branches.length, width]),
      places: new Tensor(Int32Array.from(lineages, ({ length }) => length - 1)),
      past: new Tensor(past, [earlier.length, 2 * layers, width]),
      mask: new Tensor(mask, [branches.length, columns.size]),
    });
    const rowOf = (name: string, branch: Branch): Float32Array =>
      shareOf(outputs[name]?.data as Float32Array, branches.indexOf(branch), branches.length);
    for (const branch of branches)
      this.#memory.set(branch, { state: rowOf('states', branch), attention: rowOf('attention', branch) });
    const next = await this.#vocabulary(
      'next',
      [],
      asked.flatMap((branch) => [...rowOf('hidden', branch)]),
    );
    return asked.map((_, row) => shareOf(next, row, asked.length));
  }

  async #vocabulary(
    output: 'embedded' | 'next',
    branches: readonly Branch[],
    hidden: number[],
  ): Promise<Float32Array> {
    const [{ ort, graphs }, { width }] = [this.sessions, this.facts];
    const inputs = {
      tokens: new ort.Tensor(Int32Array.from(branches, ({ token }) => token)),
      hidden: new ort.Tensor(Float32Array.from(hidden), [hidden.length / width, width]),
    };
    return (await graphs.vocabulary.run(inputs, [output]))[output]?.data as Float32Array;
  }
}
