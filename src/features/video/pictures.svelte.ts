import { getAbortSignal, untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { pixelsOf, type Picture } from '../../media/picture';
import type { VideoStage } from './video-stage.svelte';

/** Lets a held arrow key pass over utterances without decoding each. */
const SETTLE_MILLISECONDS = 120;

/** The shown video's pictures at some times. They are decoded only while the watched element is on screen. */
export class Pictures {
  #loaded = $state.raw<{ frames: unknown; side: number; pictures: Picture[] } | null>(null);
  #visible = $state(false);
  readonly #wanted: { times: string; side: number; frames: VideoStage['shownFrames'] };

  constructor(video: VideoStage, wanted: () => { times: number[]; side: number } | null) {
    // As plain values, so that an equal request does not begin the decoding again.
    const times = $derived(wanted()?.times.join() ?? '');
    const side = $derived(wanted()?.side ?? 0);
    this.#wanted = $derived({ times, side, frames: video.shownFrames });
    $effect(() => {
      const { times, side, frames } = this.#wanted;
      if (!frames || !times || !this.#visible) return;
      const stale = getAbortSignal();
      const asked = [...new Set(times.split(',').map(Number))].sort((one, other) => one - other);
      const pictures = untrack(() => asked.flatMap((time) => this.at(time) ?? []));
      const missing = asked.filter((time) => !pictures.some((picture) => picture.time === time));
      const load = async (): Promise<void> => {
        for await (const frame of (await frames()).pictures({ times: missing, side })) {
          if (stale.aborted) return;
          pictures.push(pixelsOf(frame));
          this.#loaded = { frames, side, pictures: [...pictures] };
        }
      };
      // The video stage meets the same failure, and reports it.
      const timer = setTimeout(() => load().catch(() => undefined), SETTLE_MILLISECONDS);
      return () => clearTimeout(timer);
    });
  }

  get visible(): boolean {
    return this.#visible;
  }

  at(time: number): Picture | undefined {
    const [loaded, { frames, side }] = [this.#loaded, this.#wanted];
    return loaded?.frames === frames && loaded.side === side
      ? loaded.pictures.find((one) => one.time === time)
      : undefined;
  }

  readonly watch: Attachment = (element) => {
    const observer = new IntersectionObserver(
      (changes) => (this.#visible = changes.at(-1)?.isIntersecting ?? false),
      { rootMargin: '100px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
}

/** Draws a square or the whole of a picture, pixel for pixel. Without one the canvas is blank. */
export function drawn(
  picture: Picture | undefined,
  square?: { x: number; y: number },
): Attachment<HTMLCanvasElement> {
  return (canvas) => {
    const { width = 1, height = 1 } = picture ?? {};
    canvas.width = square ? Math.min(width, height) : width;
    canvas.height = square ? canvas.width : height;
    if (!picture) return;
    const image = new ImageData(picture.pixels, width, height);
    canvas.getContext('2d')?.putImageData(image, -(square?.x ?? 0), -(square?.y ?? 0));
  };
}
