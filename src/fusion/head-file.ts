import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { messageOf } from '../game/errors';
import { perStrategy, STRATEGIES } from '../game/strategy';
import {
  MANIFEST_NAME,
  manifestEntries,
  ModelError,
  modelFileSchema,
  parseManifest,
} from '../runtime/manifest';
import { sha256 as hashOf } from '../runtime/sha256';
import { PROFILES } from '../video/features';
import type { Binding } from './binding';
import { columnsOf, type Head } from './head';
import { reportSchema, type Report } from './report';

/** A head is a model manifest that holds its own weights, so that one file can be dropped, kept or shipped. */
export interface HeadFile extends Binding, Head {
  id: string;
  name: string;
  licence?: string;
  /** What a reader of the scores should know, such as games that the text model had seen. */
  notes: string[];
  report: Report;
  /** Its training and validation games. The first release's heads do not say. */
  learntFrom?: v.InferOutput<typeof footage>[];
  /** The identity of the one recording that it may be used on. */
  onlyFor?: string;
}

function readUint32s(text: string): Uint32Array<ArrayBuffer> | null {
  try {
    return new Uint32Array(fromBase64(text).slice().buffer);
  } catch {
    return null;
  }
}

function readWeights(text: string): Float32Array | null {
  const bits = readUint32s(text);
  const weights = bits && new Float32Array(bits.buffer);
  return weights?.every(Number.isFinite) ? weights : null;
}

const finite = v.pipe(v.number(), v.finite());
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const size = v.pipe(v.number(), v.integer(), v.minValue(1));
const { sha256 } = modelFileSchema.entries;
const thresholds = v.object(perStrategy(() => share));
/** `fuse` is W_f by rows, as little-endian float32 in base64, and `predict` is W_p. */
const layer = v.object({
  fuse: v.pipe(
    v.string(),
    v.transform(readWeights),
    v.instance(Float32Array, 'must be finite 32-bit numbers in base64'),
  ),
  fuseBias: v.pipe(v.array(finite), v.nonEmpty()),
  predict: v.array(finite),
  predictBias: finite,
});

const hashes = v.pipe(
  v.string(),
  v.transform(readUint32s),
  v.instance(Uint32Array, 'must be 32-bit numbers in base64'),
);
/** A game by its hashes (see same-game.ts), its video's hash, and its stretch of that video. */
const footage = v.object({
  origin: v.nullable(finite),
  lines: hashes,
  passages: hashes,
  recording: v.nullable(v.string()),
  seconds: v.tuple([finite, finite]),
});

const headSchema = v.object({
  kind: v.literal('fusion', 'this is not a fusion head'),
  ...manifestEntries,
  textModel: v.object({ id: v.string(), sha256, contextSha256: sha256, embeddingSize: size }),
  encoder: v.object({ id: v.string(), sha256, profile: v.picklist(PROFILES), featureSize: size }),
  lambda: share,
  thresholds: v.object({ video: thresholds, 'context+video': thresholds }),
  notes: v.array(v.string()),
  report: reportSchema,
  learntFrom: v.optional(v.array(footage)),
  onlyFor: v.optional(v.string()),
  layers: v.object(perStrategy(() => v.nullable(layer))),
});

export function writeHead({ layers, ...rest }: HeadFile): string {
  const header = {
    format: 'werewolf-lens-model',
    kind: 'fusion',
    version: 1,
    licence: 'unspecified',
    files: {},
  };
  const arraysAsText = (_key: string, value: unknown): unknown =>
    value instanceof Float32Array || value instanceof Uint32Array
      ? toBase64(new Uint8Array(value.slice().buffer))
      : value;
  return `${JSON.stringify({ ...header, ...rest, layers }, arraysAsText, 2)}\n`;
}

/** A head is known by a hash of all else that it holds. */
export async function withId(head: Omit<HeadFile, 'id'>): Promise<HeadFile> {
  const hash = await hashOf(new TextEncoder().encode(writeHead({ ...head, id: '' })));
  return { id: `fusion-${hash.slice(0, 12)}`, ...head };
}

export function readHead(text: string, fileName = MANIFEST_NAME): HeadFile {
  let head: HeadFile;
  try {
    head = parseManifest(text, headSchema);
  } catch (cause) {
    throw new ModelError(
      messageOf(cause).replace(MANIFEST_NAME, () => fileName),
      { cause },
    );
  }
  const { embeddingSize } = head.textModel;
  const widths = [embeddingSize, embeddingSize + 3 * head.encoder.featureSize];
  for (const strategy of STRATEGIES) {
    const one = head.layers[strategy];
    if (one && (!widths.includes(columnsOf(one)) || one.predict.length !== one.fuseBias.length)) {
      throw new ModelError(
        `${fileName}: the weights for ${strategy} do not fit the sizes that the file states.`,
      );
    }
  }
  return head;
}
