/** A frame as the encoder gets it: upright, with square pixels, and as small as one crop on its shorter side. */
export interface Picture {
  /** The time that was asked for. */
  time: number;
  width: number;
  height: number;
  /** RGBA. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** A picture that stays on the GPU, where there is one. */
export interface Bitmap extends Omit<Picture, 'pixels'> {
  bitmap: ImageBitmap;
}

export type Frame = Picture | Bitmap;

export interface Size {
  width: number;
  height: number;
}

export interface Form {
  /** A crop's side in pixels. */
  side: number;
  asBitmaps?: boolean;
  /** Through a `FrameCopier`. Its pixels differ a little, so the first release's profiles do without. */
  copied?: boolean;
}

/** The turning and mirroring part of a track's matrix: a, b, c and d of a canvas transform. */
export type Orientation = readonly [number, number, number, number];
export const UPRIGHT: Orientation = [1, 0, 0, 1];

export function contextOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  // Left on the GPU where there is one, so that at most the small picture is read back.
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: false });
  if (!context) throw new Error('this browser gives no canvas to draw frames on');
  return context;
}

export function pixelsOf(frame: Frame): Picture {
  if ('pixels' in frame) return frame;
  const [{ time, width, height, bitmap }, context] = [frame, contextOf(frame)];
  context.drawImage(bitmap, 0, 0);
  return { time, width, height, pixels: context.getImageData(0, 0, width, height).data };
}

export async function bitmapOf(frame: Frame): Promise<ImageBitmap> {
  return 'bitmap' in frame ? frame.bitmap : createImageBitmap(new ImageData(frame.pixels, frame.width));
}

/** To be transferred to another thread: a copy would take them off the GPU. */
export function bitmapsIn(frames: readonly Frame[]): ImageBitmap[] {
  return frames.flatMap((frame) => ('bitmap' in frame ? [frame.bitmap] : []));
}

export class Painter {
  readonly #context: OffscreenCanvasRenderingContext2D;

  constructor(private readonly form: Form) {
    this.#context = contextOf({ width: form.side, height: form.side });
  }

  /** `shape` is the source's with square pixels, before it is turned. */
  paint(source: CanvasImageSource, time: number, shape: Size, orientation = UPRIGHT): Frame {
    const context = this.#context;
    const scale = this.form.side / Math.min(shape.width, shape.height);
    const [across, down] = [Math.round(shape.width * scale), Math.round(shape.height * scale)];
    const [width, height] = orientation[0] === 0 ? [down, across] : [across, down];
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    // Made opaque by hand, because Firefox draws frames wrongly on a canvas with `alpha: false`.
    context.resetTransform();
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'medium';
    context.setTransform(...orientation, width / 2, height / 2);
    context.drawImage(source, -across / 2, -down / 2, across, down);
    if (this.form.asBitmaps) return { time, width, height, bitmap: context.canvas.transferToImageBitmap() };
    return { time, width, height, pixels: context.getImageData(0, 0, width, height).data };
  }
}
