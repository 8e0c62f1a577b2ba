import { applyHead, headInput, type Head, type Probabilities, type VideoMode } from '../../fusion/head';
import { nextTurn, startSlice } from '../../session';
import type { TextOutput } from '../../strategy/text-output';
import { hasFeatures, type Crops, type NoVideo } from '../../video/features';
import type { Outputs } from '../text';

export type Videos = readonly (Crops | NoVideo | undefined)[];
type Fused = Record<VideoMode, Probabilities>;

/** One head's answers, remembered for as long as the text output and the features that gave them. */
export class FusedOutputs {
  readonly #known = new WeakMap<TextOutput, WeakMap<Crops, Fused>>();

  constructor(private readonly head: Head) {}

  /** Computes for one short slice of time at most; `finished` says whether that was enough. */
  some(outputs: Outputs, videos: Videos): { fused: (Fused | undefined)[]; finished: boolean } {
    const sliceGoesOn = startSlice();
    let [finished, hasTime] = [true, true];
    const fused = outputs.map((output, index) => {
      const video = videos[index];
      if (!output || !hasFeatures(video)) return undefined;
      const byVideo = this.#known.get(output) ?? new WeakMap<Crops, Fused>();
      if (byVideo.has(video)) return byVideo.get(video);
      if (!hasTime) return void (finished = false);
      const answer = applyHead(this.head, output, headInput(output.embedding, video));
      this.#known.set(output, byVideo.set(video, answer));
      hasTime = sliceGoesOn();
      return answer;
    });
    return { fused, finished };
  }

  async all(outputs: Outputs, videos: Videos): Promise<void> {
    do await nextTurn();
    while (!this.some(outputs, videos).finished);
  }
}
