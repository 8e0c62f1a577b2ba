import { CROPS, hasFeatures, type NoVideo, type UtteranceVideo, type VideoFeatures } from './features';
import type { VideoWindow } from './windows';

export interface SimilarMoment {
  index: number;
  window: VideoWindow;
  /** From -1 to 1. */
  similarity: number;
}

function centreOf(all: readonly VideoFeatures[]): Float32Array[] {
  return CROPS.map((crop) => {
    const centre = new Float32Array(all[0]?.[crop].length ?? 0);
    for (const { [crop]: values } of all) {
      for (let place = 0; place < centre.length; place++)
        centre[place] = (centre[place] ?? 0) + (values[place] ?? 0);
    }
    return centre.map((sum) => sum / all.length);
  });
}

function cosineAbout(centres: Float32Array[], one: VideoFeatures, other: VideoFeatures): number {
  let [product, oneSquared, otherSquared] = [0, 0, 0];
  for (const [index, crop] of CROPS.entries()) {
    const [centre = [], these, those] = [centres[index], one[crop], other[crop]];
    for (let place = 0; place < centre.length; place++) {
      const mine = (these[place] ?? 0) - (centre[place] ?? 0);
      const theirs = (those[place] ?? 0) - (centre[place] ?? 0);
      product += mine * theirs;
      oneSquared += mine * mine;
      otherSquared += theirs * theirs;
    }
  }
  return product / Math.sqrt(oneSquared * otherSquared) || 0;
}

/**
 * The utterances whose video is most like one's, best first. The game's mean is taken away first, because the
 * room is the same throughout. No two of the moments share a frame, with each other or with the chosen one.
 */
export function similarMoments(
  videos: readonly (UtteranceVideo | undefined)[],
  windows: readonly (VideoWindow | NoVideo)[],
  chosen: number,
  most: number,
): SimilarMoment[] {
  const [features, own] = [videos[chosen], windows[chosen]];
  if (!hasFeatures(features) || !own || 'missing' in own) return [];
  const centres = centreOf(videos.filter(hasFeatures));
  const ranked = videos
    .flatMap((video, index) => {
      const window = windows[index];
      if (!hasFeatures(video) || !window || 'missing' in window) return [];
      return [{ index, window, similarity: cosineAbout(centres, features, video) }];
    })
    .sort((one, other) => other.similarity - one.similarity);
  const found: SimilarMoment[] = [];
  for (const moment of ranked) {
    if (found.length === most || moment.similarity <= 0) break;
    const overlaps = ({ start, end }: VideoWindow): boolean =>
      start < moment.window.end && moment.window.start < end;
    if (!overlaps(own) && !found.some(({ window }) => overlaps(window))) found.push(moment);
  }
  return found;
}
