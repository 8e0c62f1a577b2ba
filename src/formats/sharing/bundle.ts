import * as v from 'valibot';
import { sha256 } from '../../runtime/sha256';
import { LIMITS } from '../limits';
import { FormatError } from '../reading';
import { parseOrRefuse } from '../schema';
import { BUNDLE_SIGNATURE, isBundle } from './bundle-signature';
import { newerVersionError, placeSchema, readSharedGame, type Place, type SharedGame } from './shared-game';

// Not a zip: parts laid end to end are written and opened as slices of a file, without reading the video.

const VERSION = 1;
const LONGEST_PREAMBLE = 4096;
const LARGEST_FEATURES_BYTES = 1e9;

export interface Bundle {
  shared: SharedGame;
  /** A feature file for the video. */
  features: Uint8Array<ArrayBuffer> | null;
  video: File | null;
  place?: Place;
}

const size = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const checkedPart = v.object({ bytes: size, sha256: v.string() });
const contentsSchema = v.object({
  game: checkedPart,
  features: v.nullable(checkedPart),
  video: v.nullable(v.object({ bytes: size, name: v.string(), type: v.string(), lastModified: v.number() })),
});
type Contents = v.InferOutput<typeof contentsSchema>;
type CheckedPart = v.InferOutput<typeof checkedPart>;

async function describe(part: Uint8Array<ArrayBuffer>): Promise<CheckedPart> {
  return { bytes: part.length, sha256: await sha256(part) };
}

export async function writeBundle({ shared, features, video, place }: Bundle): Promise<Blob> {
  const game = new TextEncoder().encode(JSON.stringify({ ...shared, place }));
  const contents: Contents = {
    game: await describe(game),
    features: features && (await describe(features)),
    video: video && {
      bytes: video.size,
      name: video.name,
      type: video.type,
      lastModified: video.lastModified,
    },
  };
  const preamble = `${BUNDLE_SIGNATURE}${VERSION}\n${JSON.stringify(contents)}\n`;
  return new Blob([preamble, game, features ?? '', video ?? ''], { type: 'application/octet-stream' });
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new FormatError('The bundle is damaged or cut short. Copy it again.');
  }
}

async function readPreamble(file: Blob): Promise<{ contents: Contents; length: number }> {
  if (!(await isBundle(file))) throw new FormatError('This is not a Werewolf Lens bundle.');
  const head = new Uint8Array(await file.slice(0, LONGEST_PREAMBLE).arrayBuffer());
  const lineEnd = (from: number): number => head.indexOf('\n'.charCodeAt(0), from) + 1;
  const contentsStart = lineEnd(0);
  const version = parseOrRefuse(
    size,
    parseJson(head.subarray(BUNDLE_SIGNATURE.length, contentsStart)),
    'The version',
  );
  if (version > VERSION) throw newerVersionError('bundle', version, VERSION);
  const length = lineEnd(contentsStart);
  return { contents: parseOrRefuse(contentsSchema, parseJson(head.subarray(contentsStart, length))), length };
}

export async function readBundle(file: Blob): Promise<Bundle> {
  const { contents, length } = await readPreamble(file);
  const { game, features, video } = contents;
  const expected = length + game.bytes + (features?.bytes ?? 0) + (video?.bytes ?? 0);
  if (file.size !== expected) {
    const fault = file.size < expected ? 'cut short' : 'damaged';
    throw new FormatError(
      `The bundle is ${fault}: it has ${file.size} bytes, not ${expected}. Copy it again.`,
    );
  }
  let offset = length;
  const next = (bytes: number): Blob => file.slice(offset, (offset += bytes));
  const read = async (part: CheckedPart, name: string, limit: number): Promise<Uint8Array<ArrayBuffer>> => {
    if (part.bytes > limit)
      throw new FormatError(`The bundle's ${name} is over the limit of ${limit / 1e6} MB.`);
    const bytes = new Uint8Array(await next(part.bytes).arrayBuffer());
    if ((await sha256(bytes)) === part.sha256) return bytes;
    throw new FormatError(`The bundle's ${name} is damaged. Copy it again.`);
  };
  const json = parseJson(await read(game, 'game', LIMITS.fileBytes));
  return {
    shared: readSharedGame(json),
    place: parseOrRefuse(v.object({ place: v.optional(placeSchema) }), json).place,
    features: features && (await read(features, 'feature file', LARGEST_FEATURES_BYTES)),
    video: video && new File([next(video.bytes)], video.name, video),
  };
}
