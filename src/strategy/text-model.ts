import { LensError, messageOf } from '../game/errors';
import { perStrategy, type PerStrategy } from '../game/strategy';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import { assertClose, Engine } from '../runtime/engine';
import { ModelError } from '../runtime/manifest';
import { readManifest, readModelFiles, type ModelSource, type OnDownload } from '../runtime/model-source';
import { tokenPieces } from './pieces';
import { textManifestSchema, type TextManifest } from './text-manifest';
import { encodeSequences, readContext, type Encoded, type TextSessions } from './text-network';
import type { Line, TextOutput } from './text-output';
import { loadTokenizer, type Tokenizer } from './tokenizer';

const KNOWN_ANSWER_TOLERANCE = 0.01;
const REMEMBERED_UTTERANCES = 2048;
const LINES_PER_PASS = 128;
/** Coarser than the rounding noise of fp32, which differs with an utterance's place in a row. */
const DECIMALS = 4;

export interface LoadOptions {
  choice?: BackendChoice;
  onDownload?: OnDownload;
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

/** Text in, probabilities out. An utterance's output depends on it and its context alone. */
export class TextModel {
  #engine!: Engine<'encoder' | 'context'>;
  /** By text, the most recently used last, so that context and unedited lines are not encoded again. */
  readonly #remembered = new Map<string, Encoded[]>();

  private constructor(
    readonly manifest: TextManifest,
    readonly tokenizer: Tokenizer,
  ) {}

  static async load(
    source: ModelSource,
    { choice = 'auto', ...events }: LoadOptions = {},
  ): Promise<TextModel> {
    const manifest = await readManifest(source, textManifestSchema);
    const { encoder, context, ...files } = await readModelFiles(source, manifest.files, events.onDownload);
    const model = new TextModel(manifest, loadTokenizer(files.tokenizer, files.tokenizerConfig));
    try {
      model.#engine = await Engine.open({
        graphs: { encoder, context },
        choice,
        onBackend: events.onBackend,
        checkKnownAnswer: (sessions) => model.#checkKnownAnswer(sessions),
      });
    } catch (cause) {
      const what = cause instanceof LensError ? 'failed its check' : 'could not start';
      throw new ModelError(`The text model ${what}: ${messageOf(cause).replace(/\.$/, '')}.`, { cause });
    }
    return model;
  }

  get millisecondsInOnnx(): number {
    return this.#engine.millisecondsRunning;
  }

  /** Outputs for `lines[from]` onwards. The lines before it are context. */
  async predict(lines: readonly Line[], from = 0): Promise<TextOutput[]> {
    const outputs: TextOutput[] = [];
    for (let start = from; start < lines.length; start += LINES_PER_PASS) {
      const first = Math.max(0, start - this.manifest.contextLength);
      const pass = lines.slice(first, start + LINES_PER_PASS);
      outputs.push(...(await this.#predictPass(pass, start - first, (work) => this.#engine.run(work))));
    }
    return outputs;
  }

  dispose(): Promise<void> {
    return this.#engine.dispose();
  }

  async #checkKnownAnswer(sessions: TextSessions): Promise<void> {
    const { lines, base, context } = this.manifest.knownAnswer;
    this.#remembered.clear();
    const [output] = await this.#predictPass(lines, lines.length - 1, (work) => work(sessions));
    this.#remembered.clear();
    assertClose(Object.values(output?.base ?? {}), base, KNOWN_ANSWER_TOLERANCE);
    assertClose(Object.values(output?.context ?? {}), context, KNOWN_ANSWER_TOLERANCE);
  }

  async #predictPass(lines: readonly Line[], from: number, run: Run): Promise<TextOutput[]> {
    const piecesOf = await this.#encode(new Set(lines.map(({ text }) => text)), run);
    const said = lines.map(({ speaker, text }) => {
      const pieces = piecesOf.get(text) ?? [];
      return { speaker, pieces, embedding: meanEmbedding(pieces) };
    });
    const windows = said.slice(from).flatMap(({ speaker, pieces }, index) => {
      const earlier = said
        .slice(Math.max(0, from + index - this.manifest.contextLength), from + index)
        .reverse();
      return pieces.map(({ embedding }) => [{ speaker, embedding }, ...earlier]);
    });
    const inContext = await run((sessions) => readContext(sessions, this.manifest, windows));
    return said.slice(from).map(({ pieces, embedding }) => ({
      base: strongest(pieces.map(({ probabilities }) => probabilities)),
      context: strongest(inContext.splice(0, pieces.length)),
      embedding,
    }));
  }

  async #encode(texts: Set<string>, run: Run): Promise<Map<string, Encoded[]>> {
    const piecesOf = new Map<string, Encoded[]>();
    const unseen: { text: string; sequences: number[][] }[] = [];
    for (const text of texts) {
      const remembered = this.#remembered.get(text);
      if (remembered) piecesOf.set(text, remembered);
      else unseen.push({ text, sequences: tokenPieces(text, this.tokenizer, this.manifest.maxTokens) });
    }
    const all = unseen.flatMap(({ sequences }) => sequences);
    const encoded = await run((sessions) => encodeSequences(sessions, this.manifest, all));
    for (const { text, sequences } of unseen) piecesOf.set(text, encoded.splice(0, sequences.length));

    for (const [text, pieces] of piecesOf) {
      this.#remembered.delete(text);
      this.#remembered.set(text, pieces);
    }
    for (const text of this.#remembered.keys()) {
      if (this.#remembered.size <= REMEMBERED_UTTERANCES) break;
      this.#remembered.delete(text);
    }
    return piecesOf;
  }
}

type Run = <Result>(work: (sessions: TextSessions) => Promise<Result>) => Promise<Result>;
