import * as v from 'valibot';
import { LensError } from '../game/errors';
import { fingerprintOf } from '../media/fingerprint';
import {
  cachedFeatureKeys,
  cachedFeatures,
  cacheFeatures,
  type FeatureEntry,
} from '../storage/feature-cache';

const FORMAT = 'werewolf-lens-features';
const VERSION = 1;
const NEWLINE = 10;
const ENTRIES_AT_ONCE = 200;

const versioned = v.object({ format: v.literal(FORMAT), version: v.number() });
const headerSchema = v.object({
  ...versioned.entries,
  video: v.string(),
  entries: v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))])),
});

/** All that is cached for a video: a line of JSON that lists the entries, and then their bytes. */
export async function exportFeatures(video: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const fingerprint = await fingerprintOf(video);
  const prefix = `${fingerprint}/`;
  const keys = [...(await cachedFeatureKeys(prefix))];
  const entries: FeatureEntry[] = [];
  for (let first = 0; first < keys.length; first += ENTRIES_AT_ONCE) {
    const some = keys.slice(first, first + ENTRIES_AT_ONCE);
    for (const [index, bytes] of (await cachedFeatures(some)).entries()) {
      if (bytes) entries.push([some[index]?.slice(prefix.length) ?? '', bytes]);
    }
  }
  const listed = entries.map(([key, { length }]) => [key, length]);
  const header = JSON.stringify({ format: FORMAT, version: VERSION, video: fingerprint, entries: listed });
  return new Uint8Array(await new Blob([`${header}\n`, ...entries.map(([, bytes]) => bytes)]).arrayBuffer());
}

function parseHeader(line: Uint8Array): v.InferOutput<typeof headerSchema> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(line));
  } catch {
    // Refused below, with all else that is not a header.
  }
  if (v.is(versioned, json) && json.version > VERSION) {
    throw new LensError(`The video features are version ${json.version}, from a newer Werewolf Lens.`);
  }
  if (!v.is(headerSchema, json)) throw new LensError('The video features are damaged.');
  return json;
}

/** Puts exported features into the cache, where the video stage finds them. */
export async function importFeatures(video: Blob, bytes: Uint8Array): Promise<void> {
  let place = bytes.indexOf(NEWLINE) + 1;
  const header = parseHeader(bytes.subarray(0, place));
  if (header.video !== (await fingerprintOf(video)))
    throw new LensError('The video features are of another video.');
  if (header.entries.reduce((end, [, length]) => end + length, place) !== bytes.length) {
    throw new LensError('The video features are damaged.');
  }
  for (let first = 0; first < header.entries.length; first += ENTRIES_AT_ONCE) {
    const some = header.entries.slice(first, first + ENTRIES_AT_ONCE);
    await cacheFeatures(
      some.map(([key, length]) => [
        `${header.video}/${key}`,
        new Uint8Array(bytes.subarray(place, (place += length))),
      ]),
    );
  }
}
