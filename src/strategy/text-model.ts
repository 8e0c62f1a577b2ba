import { messageOf } from '../game/errors';
import { perStrategy, type PerStrategy } from '../game/strategy';
import { MoveReader, type Named } from '../moves/move-reader';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import { assertClose, Engine, type Sessions } from '../runtime/engine';
import { ModelError } from '../runtime/manifest';
import { readManifest, type ModelSource } from '../runtime/model-source';
import { readContext } from './context-network';
import { LineEncoder, type Encoded } from './line-encoder';
import { textManifestSchema, type TextManifest } from './text-manifest';
import type { Line, TextOutput } from './text-output';
import { readTextParts, type PartOptions, type TextGraph, type TextParts } from './text-parts';
import type { Tokenizer } from '../runtime/tokenizer';

const LINES_PER_PASS = 128;
/** Coarser than the rounding noise of fp32, which differs with an utterance's place in a row. */
const DECIMALS = 4;

type TextSessions = Sessions<TextGraph>;

export interface LoadOptions extends PartOptions {
  /** The folder's manifest, if it has been read already. */
  manifest?: TextManifest;
  choice?: BackendChoice;
  onBackend?: (status: BackendStatus) => void;
}

/** A strategy anywhere in a long utterance is a strategy of the utterance. */
function strongest(pieces: readonly Float32Array[]): PerStrategy<number> {
  return perStrategy((_, label) =>
    Number(pieces.reduce((most, piece) => Math.max(most, piece[label] ?? 0), 0).toFixed(DECIMALS)),
  );
}

function meanEmbedding(pieces: readonly Encoded[]): Float32Array {
  const { length } = pieces[0]?.embedding ?? [];
  return Float32Array.from({ length }, (_, index) =>
    pieces.reduce((sum, { embedding }) => sum + (embedding[index] ?? 0) / pieces.length, 0),
  );
}

/** Text in, probabilities and moves out. An utterance's output depends on nothing that is said later. */
export class TextModel {
  readonly tokenizer: Tokenizer;
  readonly moves: MoveReader<TextSessions> | undefined;
  readonly #encoder: LineEncoder<TextGraph>;
  #engine!: Engine<TextGraph>;

  private constructor(
    readonly manifest: TextManifest,
    { tokenizer, moves }: TextParts,
  ) {
    this.tokenizer = tokenizer;
    this.#encoder = new LineEncoder('encoder', manifest, tokenizer);
    const apart =
      moves?.encoder && new LineEncoder('moveEncoder', moves.encoder.manifest, moves.encoder.tokenizer);
    this.moves = moves && new MoveReader<TextSessions>(moves.manifest, apart ?? this.#encoder);
  }

  static async load(source: ModelSource, options: LoadOptions = {}): Promise<TextModel> {
    const manifest = options.manifest ?? (await readManifest(source, textManifestSchema));
    const parts = await readTextParts(source, manifest, options);
    const model = new TextModel(manifest, parts);
    try {
      model.#engine = await Engine.open({
        // Only the move reader asks for the graphs that come with it.
        graphs: parts.graphs as Record<TextGraph, Uint8Array>,
        choice: options.choice ?? 'auto',
        onBackend: options.onBackend,
        checkKnownAnswer: model.#checkKnownAnswer.bind(model),
      });
    } catch (cause) {
      const what = cause instanceof ModelError ? 'failed its check' : 'could not start';
      throw new ModelError(`The text model ${what}: ${messageOf(cause).replace(/\.$/, '')}.`, { cause });
    }
    return model;
  }

  get millisecondsInOnnx(): number {
    return this.#engine.millisecondsRunning;
  }

  /** Outputs for `lines[from]` onwards. The lines before it are context. Moves are read if `players` are given. */
  async predict(lines: readonly Line[], from = 0, players?: readonly Named[]): Promise<TextOutput[]> {
    const outputs: TextOutput[] = [];
    for (let start = from; start < lines.length; start += LINES_PER_PASS) {
      const heard = lines.slice(0, start + LINES_PER_PASS);
      const pass = await this.#engine.run(async (sessions) => {
        const said = players && (await this.moves?.read(sessions, heard, start, players));
        const strategies = await this.#readStrategies(sessions, heard, start);
        return said ? strategies.map((output, index) => ({ ...output, said: said[index] })) : strategies;
      });
      outputs.push(...pass);
    }
    return outputs;
  }

  dispose(): Promise<void> {
    return this.#engine.dispose();
  }

  async #checkKnownAnswer(sessions: TextSessions): Promise<void> {
    const { lines, base, context, tolerance } = this.manifest.knownAnswer;
    this.#encoder.forget();
    const [output] = await this.#readStrategies(sessions, lines, lines.length - 1);
    assertClose(Object.values(output?.base ?? {}), base, tolerance);
    assertClose(Object.values(output?.context ?? {}), context, tolerance);
    await this.moves?.checkKnownAnswer(sessions);
  }

  async #readStrategies(sessions: TextSessions, all: readonly Line[], start: number): Promise<TextOutput[]> {
    const { contextLength } = this.manifest;
    const from = Math.min(start, contextLength);
    const lines = all.slice(start - from);
    const encoded = await this.#encoder.encode(
      sessions,
      lines.map(({ text }) => text),
    );
    const said = lines.map(({ speaker }, index) => {
      const pieces = encoded[index] ?? [];
      return { speaker, pieces, embedding: meanEmbedding(pieces) };
    });
    const windows = said.slice(from).flatMap(({ speaker, pieces }, index) => {
      const earlier = said.slice(Math.max(0, from + index - contextLength), from + index).reverse();
      return pieces.map(({ embedding }) => [{ speaker, embedding }, ...earlier]);
    });
    const inContext = await readContext(sessions, this.manifest, windows);
    return said.slice(from).map(({ pieces, embedding }) => ({
      base: strongest(pieces.map(({ probabilities }) => probabilities)),
      context: strongest(inContext.splice(0, pieces.length)),
      embedding,
    }));
  }
}
