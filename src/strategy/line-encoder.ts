import QuickLRU from 'quick-lru';
import { STRATEGIES } from '../game/strategy';
import { TOKEN_STATES } from '../moves/move-network';
import type { Sessions } from '../runtime/engine';
import { valuesOf } from '../runtime/output-values';
import { packRows, ROW_SHAPES } from '../runtime/packing';
import { tokenPieces } from './pieces';
import type { TextManifest } from './text-manifest';
import type { Tokenizer } from '../runtime/tokenizer';

const REMEMBERED_UTTERANCES = 2048;

/** An utterance, or a piece of a long one. */
export interface Encoded {
  embedding: Float32Array;
  /** Base's. */
  probabilities: Float32Array;
}

/** Reads each utterance alone, and remembers it, so that context and unedited lines are not encoded again. */
export class LineEncoder<Graph extends string> {
  readonly #remembered = new QuickLRU<string, Encoded[]>({ maxSize: REMEMBERED_UTTERANCES });

  constructor(
    private readonly graph: Graph,
    private readonly manifest: TextManifest,
    readonly tokenizer: Tokenizer,
  ) {}

  forget(): void {
    this.#remembered.clear();
  }

  countTokens(text: string): number {
    return this.tokenizer.encode(text).length - 2;
  }

  async encode(sessions: Sessions<Graph>, texts: string[]): Promise<Encoded[][]> {
    const piecesOf = new Map(texts.map((text) => [text, this.#remembered.get(text)]));
    const unseen = [...piecesOf.keys()].filter((text) => !piecesOf.get(text));
    const { encoded } = await this.#run(sessions, unseen);
    unseen.forEach((text, index) => piecesOf.set(text, encoded[index]));
    return texts.map((text) => piecesOf.get(text) ?? []);
  }

  /** States are too large to remember. Ask for them first, and `encode` has nothing left to do. */
  async statesOf(sessions: Sessions<Graph>, texts: string[]): Promise<Float32Array[][]> {
    return (await this.#run(sessions, texts)).states;
  }

  async #run(
    { ort, graphs, backend }: Sessions<Graph>,
    texts: string[],
  ): Promise<{ encoded: Encoded[][]; states: Float32Array[][] }> {
    const { embeddingSize, maxTokens, inputs, outputs } = this.manifest;
    const [tokenIds, positions, attentionBias, pooling] = inputs.encoder;
    const [embeddings, probabilities] = outputs.encoder;
    const pieces = texts.map((text) => tokenPieces(text, this.tokenizer, maxTokens));
    const sequences = pieces.flat();
    const [encoded, states]: [Encoded[], Float32Array[]] = [[], []];
    for (const row of packRows(sequences, ROW_SHAPES[backend])) {
      const feeds = {
        [tokenIds]: new ort.Tensor(row.tokenIds, [1, row.tokens]),
        [positions]: new ort.Tensor(row.positions, [1, row.tokens]),
        [attentionBias]: new ort.Tensor(row.attentionBias, [1, 1, row.tokens, row.tokens]),
        [pooling]: new ort.Tensor(row.pooling, [1, row.slots, row.tokens]),
      };
      const results = await graphs[this.graph].run(feeds);
      const tapped = results[TOKEN_STATES];
      row.members.forEach((member, slot) => {
        encoded[member] = {
          embedding: valuesOf(results, embeddings, slot * embeddingSize, embeddingSize),
          probabilities: valuesOf(results, probabilities, slot * STRATEGIES.length, STRATEGIES.length),
        };
        if (!tapped) return;
        const [size, start] = [tapped.size / row.tokens, row.starts[slot] ?? 0];
        const end = start + (sequences[member]?.length ?? 0);
        states[member] = (tapped.data as Float32Array).subarray(start * size, end * size);
      });
    }
    const byText = <Piece>(all: Piece[]): Piece[][] => pieces.map(({ length }) => all.splice(0, length));
    const ofTexts = byText(encoded);
    texts.forEach((text, index) => this.#remembered.set(text, ofTexts[index] ?? []));
    return { encoded: ofTexts, states: byText(states) };
  }
}
