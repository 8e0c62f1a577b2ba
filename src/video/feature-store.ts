import { fingerprintOf } from '../media/fingerprint';
import { sha256 } from '../runtime/sha256';
import {
  cachedFeatureKeys,
  cachedFeatures,
  cacheFeatures,
  type FeatureEntry,
} from '../storage/feature-cache';
import { CROPS, featureSize, perCrop, type VideoFeatures } from './features';
import { GLIMPSE_BYTES, type Seen } from './pooling';
import type { Profile, VideoManifest } from './video-manifest';
import { windowKey, type VideoWindow } from './windows';

/** Raise it when scaling, cropping or pooling changes, and what was computed the old way is left unused. */
const RECIPE_VERSION = 1;
const ENTRIES_PER_WRITE = 16;
const FLOAT_BYTES = 4;

/** The cached work on one video with one encoder and profile: whole windows, and frames that windows share. */
export class FeatureStore {
  #unwritten: FeatureEntry[] = [];

  private constructor(
    private readonly prefix: string,
    private readonly manifest: VideoManifest,
  ) {}

  static async open(file: Blob, manifest: VideoManifest, profile: Profile): Promise<FeatureStore> {
    const { files, input, output } = manifest;
    const recipe = JSON.stringify([RECIPE_VERSION, files.encoder.sha256, input, output, profile]);
    const recipeHash = (await sha256(new TextEncoder().encode(recipe))).slice(0, 16);
    return new FeatureStore(`${await fingerprintOf(file)}/${recipeHash}/`, manifest);
  }

  async window(window: VideoWindow): Promise<VideoFeatures | undefined> {
    const size = featureSize(this.manifest);
    const [bytes] = await cachedFeatures([this.prefix + windowKey(window)]);
    const beforeCells = CROPS.length * (size + 1);
    const cells = (bytes?.length ?? 0) / FLOAT_BYTES - beforeCells;
    if (!bytes || ![0, GLIMPSE_BYTES].includes(cells)) return undefined;
    const values = new Float32Array(bytes.slice().buffer);
    return {
      ...perCrop((_, index) => values.slice(index * size, (index + 1) * size)),
      motion: perCrop((_, index) => values[CROPS.length * size + index] ?? 0),
      cellMotion: cells ? values.slice(beforeCells) : undefined,
    };
  }

  async countKept(windows: readonly VideoWindow[]): Promise<number> {
    const keys = await cachedFeatureKeys(this.prefix);
    return windows.filter((window) => keys.has(this.prefix + windowKey(window))).length;
  }

  /** Those of `times` that are kept. */
  async frames(times: readonly number[]): Promise<Seen[]> {
    const outputBytes = CROPS.length * this.manifest.output.size * FLOAT_BYTES;
    const found = await cachedFeatures(times.map((time) => `${this.prefix}@${time}`));
    return times.flatMap((time, index) => {
      const bytes = found[index];
      if (bytes?.length !== outputBytes + GLIMPSE_BYTES) return [];
      return [
        {
          time,
          output: new Float32Array(bytes.slice(0, outputBytes).buffer),
          glimpse: bytes.slice(outputBytes),
        },
      ];
    });
  }

  keepWindow(window: VideoWindow, features: VideoFeatures): void {
    const motion = Float32Array.from(CROPS, (crop) => features.motion[crop]);
    const cells = features.cellMotion ?? new Float32Array();
    this.#keep(windowKey(window), [...CROPS.map((crop) => features[crop]), motion, cells]);
  }

  keepFrame({ time, output, glimpse }: Seen): void {
    this.#keep(`@${time}`, [output, glimpse]);
  }

  /** Resolves when all that was kept has been written. */
  flush(): Promise<void> {
    return cacheFeatures(this.#unwritten.splice(0));
  }

  #keep(name: string, parts: ArrayBufferView[]): void {
    const bytes = new Uint8Array(parts.reduce((sum, { byteLength }) => sum + byteLength, 0));
    let place = 0;
    for (const { buffer, byteOffset, byteLength } of parts) {
      bytes.set(new Uint8Array(buffer, byteOffset, byteLength), place);
      place += byteLength;
    }
    if (this.#unwritten.push([this.prefix + name, bytes]) >= ENTRIES_PER_WRITE) void this.flush();
  }
}
