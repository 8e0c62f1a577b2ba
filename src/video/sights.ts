import type { FrameSource, PictureRequest } from '../media/frame-source';
import { pixelsOf, type Frame, type Picture } from '../media/picture';
import { glimpseOf, type Seen } from './pooling';

/** A clip encoder runs once a window is whole, so its pictures come along. */
export type Sight = Seen & { picture?: Picture };
export type Look = (request: PictureRequest) => AsyncIterable<Sight>;

/** How an encoder of whole frames wants them. */
export interface Appetite {
  framesAtOnce: number;
  asBitmaps: boolean;
}

function samePixels({ pixels }: Picture, other: Picture): boolean {
  return (
    pixels.length === other.pixels.length && pixels.every((value, place) => value === other.pixels[place])
  );
}

export function forClips(frames: FrameSource): Look {
  return async function* (request) {
    for await (const frame of frames.pictures(request)) {
      const picture = pixelsOf(frame);
      yield { time: picture.time, glimpse: glimpseOf(picture), output: new Float32Array(), picture };
    }
  };
}

export function cropByCrop(frames: FrameSource, encode: (clip: Picture[]) => Promise<Float32Array>): Look {
  return async function* (request) {
    let previous: { picture: Picture; seen: Seen } | undefined;
    for await (const frame of frames.pictures(request)) {
      const picture = pixelsOf(frame);
      // Screen recordings and slow frame rates repeat a picture.
      if (!previous || !samePixels(picture, previous.picture)) {
        const encoding = encode([picture]);
        previous = { picture, seen: { time: 0, glimpse: glimpseOf(picture), output: await encoding } };
      }
      yield { ...previous.seen, time: picture.time };
    }
  };
}

/** In batches of one size of frame. */
export function frameByFrame(
  frames: FrameSource,
  appetite: () => Promise<Appetite>,
  see: (batch: Frame[]) => Promise<Seen[]>,
): Look {
  return async function* (request) {
    const { framesAtOnce, asBitmaps } = await appetite();
    const batch: Frame[] = [];
    for await (const frame of frames.pictures({ ...request, asBitmaps, copied: true, ahead: framesAtOnce })) {
      const [first = frame] = batch;
      if (first.width !== frame.width || first.height !== frame.height) yield* await see(batch.splice(0));
      if (batch.push(frame) === framesAtOnce) yield* await see(batch.splice(0));
    }
    if (batch.length > 0) yield* await see(batch);
  };
}
