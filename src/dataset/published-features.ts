// The paper's own video features: a zip for each source, with a NumPy file for each game.
// Its layout is that which public programs expect: a row is 3 × 768 or 2,304 little-endian floats of 16, 32 or 64 bits.
import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { parse } from 'npyjs';
import { PUBLISHED_FEATURE_SIZE } from '../fusion/binding';
import { messageOf } from '../game/errors';
import type { DatasetOrigin, Game } from '../game/game';
import { CROPS, perCrop, type Crops } from '../video/features';
import { DatasetError, featureFileName } from './layout';

type Bytes = Uint8Array<ArrayBuffer>;
/** A game's NumPy file; null if the archive has none. */
export type FeatureArchive = (origin: DatasetOrigin) => Promise<Bytes | null>;

const ROW_LENGTH = CROPS.length * PUBLISHED_FEATURE_SIZE;
const LARGEST_FILE_BYTES = 200e6;

/** Reads the zip's index only. `name` is for messages. */
export async function openArchive(zip: Blob, name: string): Promise<FeatureArchive> {
  const damaged = (cause: unknown): never => {
    throw new DatasetError(`${name} is not a whole zip file (${messageOf(cause)}). Copy it again.`, {
      cause,
    });
  };
  // macOS writes names in UTF-8 without saying so, and decomposes their accents.
  const reader = new ZipReader(new BlobReader(zip), { filenameEncoding: 'utf-8', useWebWorkers: false });
  const entries = await reader.getEntries().catch(damaged);
  const byName = new Map(entries.map((entry) => [entry.filename.split('/').at(-1)?.normalize(), entry]));
  return async (origin) => {
    const entry = byName.get(featureFileName(origin));
    if (!entry || entry.directory) return null;
    if (entry.uncompressedSize > LARGEST_FILE_BYTES) return damaged('a game’s file is far too large');
    return entry.getData<Bytes>(new Uint8ArrayWriter(), { checkSignature: true }).catch(damaged);
  };
}

interface Table {
  rows: number;
  at: (row: number, crop: number, place: number) => number;
}

function tableOf(bytes: Bytes): Table {
  const { data, shape, fortranOrder } = parse(bytes.slice().buffer);
  if (!(data instanceof Float32Array || data instanceof Float64Array))
    throw new Error('it does not hold floating-point numbers');
  const [rows = 0, ...rest] = shape;
  const byCrop = rest.join() === [CROPS.length, PUBLISHED_FEATURE_SIZE].join();
  if (!byCrop && rest.join() !== String(ROW_LENGTH))
    throw new Error(`its shape is ${shape.join(' × ')}, not rows × 3 × ${PUBLISHED_FEATURE_SIZE}`);
  if (data.length !== rows * ROW_LENGTH) throw new Error('it is cut short');
  const [rowStep, cropStep, placeStep] = fortranOrder
    ? [1, rows * (byCrop ? 1 : PUBLISHED_FEATURE_SIZE), rows * (byCrop ? CROPS.length : 1)]
    : [ROW_LENGTH, PUBLISHED_FEATURE_SIZE, 1];
  return { rows, at: (row, crop, place) => data[row * rowStep + crop * cropStep + place * placeStep] ?? NaN };
}

function rowsFor({ utterances }: Game, { rows, at }: Table): (Crops | undefined)[] {
  return utterances.map(({ id }) => {
    // A line that an edit added has no Rec_Id.
    if (!/^[1-9]\d*$/.test(id)) return undefined;
    if (Number(id) > rows) throw new Error(`it has ${rows} rows, and the game has the Rec_Id ${id}`);
    const crops = perCrop((_, crop) =>
      new Float32Array(PUBLISHED_FEATURE_SIZE).map((__, place) => at(Number(id) - 1, crop, place)),
    );
    return CROPS.every((crop) => crops[crop].every(Number.isFinite)) ? crops : undefined;
  });
}

/** One for each utterance, from row `Rec_Id − 1` of the game's file. */
export function featuresIn(bytes: Bytes | null, game: Game): (Crops | undefined)[] {
  const name = game.origin ? featureFileName(game.origin) : game.title;
  if (!bytes) throw new DatasetError(`The paper’s features have no ${name}.`);
  try {
    return rowsFor(game, tableOf(bytes));
  } catch (cause) {
    throw new DatasetError(`${name} cannot be used: ${messageOf(cause)}.`, { cause });
  }
}
