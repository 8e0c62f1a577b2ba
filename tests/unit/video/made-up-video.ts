import { readFileSync } from 'node:fs';
import type { FrameSource } from '../../../src/media/frame-source';
import type { Picture } from '../../../src/media/picture';
import { parseManifest } from '../../../src/runtime/manifest';
import { Extraction } from '../../../src/video/extraction';
import { FeatureStore } from '../../../src/video/feature-store';
import type { VideoFeatures } from '../../../src/video/features';
import { cropByCrop, forClips } from '../../../src/video/sights';
import { videoManifestSchema, type Profile } from '../../../src/video/video-manifest';

export const manifestIn = (folder: string) =>
  parseManifest(readFileSync(`${folder}/manifest.json`, 'utf8'), videoManifestSchema);

const shipped = manifestIn('models/video');
/** An encoder whose one output is a crop's brightness. */
const manifest = {
  ...shipped,
  files: { encoder: { ...shipped.files.encoder, sha256: '0'.repeat(64) } },
  output: { name: 'brightness', size: 1 },
};

/** Three squares side by side, of which only the left one changes: it brightens by 10 a second. */
function pictureAt(time: number): Picture {
  const pixels = Uint8ClampedArray.from({ length: 48 * 16 * 4 }, (_, place) =>
    (place >> 2) % 48 < 16 ? 10 * time : 50,
  );
  return { time, width: 48, height: 16, pixels };
}

interface Options {
  profile?: Profile;
  takesClips?: boolean;
  abortAfter?: number;
}

export async function extract(file: Blob, spans: [number, number][], options: Options = {}) {
  const { profile = { size: 16, framesPerSecond: 2 }, takesClips = false, abortAfter } = options;
  const [encoded, features, stop] = [[] as number[][], [] as VideoFeatures[], new AbortController()];
  const frames: FrameSource = {
    info: { duration: 20, truncated: false },
    async *pictures({ times }) {
      yield* times.map(pictureAt);
    },
    close: () => undefined,
  };
  const windows = spans.map(([start, end]) => ({ start, end }));
  const encode = async (clip: Picture[]) => {
    if (encoded.push(clip.map(({ time }) => time)) === abortAfter) stop.abort();
    return Float32Array.from([0, 16, 32], (x) => clip[0]!.pixels[4 * x]!);
  };
  const outcome = await new Extraction({
    ...(takesClips ? { look: forClips(frames), encodeClip: encode } : { look: cropByCrop(frames, encode) }),
    profile,
    signal: stop.signal,
    store: await FeatureStore.open(file, manifest, profile),
    onWindow: (window, found) => (features[windows.indexOf(window)] = found),
  })
    .run(windows)
    .then(
      () => 'finished',
      (error: Error) => error.name,
    );
  return { encoded, features, outcome };
}
