import { contextOf } from './picture';

const AS_RGBA = { format: 'RGBA' } as const;

/**
 * Chromium keeps a full-size copy of each software-decoded frame that is drawn on a canvas, up to about 500 MB.
 * Going through one buffer is quicker, and keeps nothing.
 */
export class FrameCopier {
  #copy: { image: ImageData; context: OffscreenCanvasRenderingContext2D } | undefined;

  /** Good until the next call. A frame that may be on the GPU is left as it is. */
  async drawable(frame: VideoFrame): Promise<CanvasImageSource> {
    const { width = 0, height = 0 } = frame.visibleRect ?? {};
    // A browser that cannot convert answers with the size of the frame's own format.
    if (frame.format !== 'I420' || frame.allocationSize(AS_RGBA) !== 4 * width * height) return frame;
    if (this.#copy?.image.width !== width || this.#copy.image.height !== height)
      this.#copy = { image: new ImageData(width, height), context: contextOf({ width, height }) };
    const { image, context } = this.#copy;
    await frame.copyTo(image.data, AS_RGBA);
    context.putImageData(image, 0, 0);
    return context.canvas;
  }
}
