/** A frame as the encoder gets it: upright, with square pixels, and as small as one crop on its shorter side. */
export interface Picture {
  /** The time that was asked for. */
  time: number;
  width: number;
  height: number;
  /** RGBA. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface Size {
  width: number;
  height: number;
}

/** The turning and mirroring part of a track's matrix: a, b, c and d of a canvas transform. */
export type Orientation = readonly [number, number, number, number];
export const UPRIGHT: Orientation = [1, 0, 0, 1];

export class Painter {
  readonly #context: OffscreenCanvasRenderingContext2D;

  constructor(private readonly side: number) {
    // Left on the GPU where there is one, so that only the small picture is read back.
    const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: false });
    if (!context) throw new Error('this browser gives no canvas to draw frames on');
    this.#context = context;
  }

  /** `shape` is the source's with square pixels, before it is turned. */
  paint(source: CanvasImageSource, time: number, shape: Size, orientation = UPRIGHT): Picture {
    const context = this.#context;
    const scale = this.side / Math.min(shape.width, shape.height);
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
    return { time, width, height, pixels: context.getImageData(0, 0, width, height).data };
  }
}
