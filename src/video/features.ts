import type { Size } from '../media/picture';
import type { Profile, VideoManifest } from './video-manifest';

/** Three squares along the picture's longer side. In a portrait picture they run from top to bottom. */
export const CROPS = ['left', 'centre', 'right'] as const;
export type Crop = (typeof CROPS)[number];
export type PerCrop<Value> = Record<Crop, Value>;

/**
 * The first that an encoder has is its default. `fast` and `paper` read every frame back from the GPU twice,
 * and take about 400 MB more in Chromium, which keeps the frames that they draw.
 */
export const PROFILES = ['whole', 'fast', 'paper'] as const;
export type ProfileName = (typeof PROFILES)[number];

/** The wanted profile, or the encoder's default if it has none such. */
export function profileName({ profiles }: VideoManifest, wanted?: ProfileName): ProfileName {
  return [wanted, ...PROFILES].find((name) => name && profiles[name]) ?? 'fast';
}

export function profileOf(manifest: VideoManifest, wanted?: ProfileName): Profile {
  return manifest.profiles[profileName(manifest, wanted)] ?? manifest.profiles.fast;
}

export function perCrop<Value>(make: (crop: Crop, index: number) => Value): PerCrop<Value> {
  return { left: make('left', 0), centre: make('centre', 1), right: make('right', 2) };
}

/** Each crop's top left corner. */
export function cropCorners({ width, height }: Size): PerCrop<{ x: number; y: number }> {
  const side = Math.min(width, height);
  return perCrop((_, index) => ({
    x: Math.floor((index * (width - side)) / 2),
    y: Math.floor((index * (height - side)) / 2),
  }));
}

/** An encoder's view of one window: `featureSize` numbers a crop. */
export type Crops = PerCrop<Float32Array>;

export interface VideoFeatures extends Crops {
  /** Mean change of brightness over half a second, from 0 to 1. */
  motion: PerCrop<number>;
  /** The same, from 0 to 255, for each cell of each crop's grid. The first release did not keep it. */
  cellMotion?: Float32Array;
}

export interface NoVideo {
  missing: 'no-time' | 'no-offset' | 'before-start' | 'past-end';
}

export type UtteranceVideo = VideoFeatures | NoVideo;

export const NO_VIDEO_REASONS: Record<NoVideo['missing'], string> = {
  'no-time': 'it has no time',
  'no-offset': 'its part has not been placed in the video',
  'before-start': 'it begins before the video does',
  'past-end': 'it comes after the video’s end',
};

export function hasFeatures<Video extends Crops | NoVideo | undefined>(
  video: Video,
): video is Extract<Video, Crops> {
  return video !== undefined && !('missing' in video);
}

/** Features can be compared, or given to one fusion head, only when all of this is the same. */
export interface EncoderIdentity {
  id: string;
  sha256: string;
  profile: ProfileName;
  /** Numbers in one crop's features. */
  featureSize: number;
}

export function takesClips({ input }: { input: { layout: string } }): boolean {
  return input.layout.includes('T');
}

/** A frame encoder's outputs are pooled into their mean and their mean change. */
export function featureSize(manifest: VideoManifest): number {
  return manifest.output.size * (takesClips(manifest) ? 1 : 2);
}

export function identityOf(manifest: VideoManifest, wanted?: ProfileName): EncoderIdentity {
  return {
    id: manifest.id,
    sha256: manifest.files.encoder.sha256,
    profile: profileName(manifest, wanted),
    featureSize: featureSize(manifest),
  };
}
