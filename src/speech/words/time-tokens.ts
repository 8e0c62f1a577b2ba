import { cumsum, greatest, range, sum } from 'd3';
import { TICKS_PER_SECOND } from '../passage';
import type { WhisperFacts } from '../speech-manifest';

/** Seconds of speech that Whisper may pass over between two segments, since the segmenter also hears laughter. */
const MAY_SKIP = 0.5;
/** In log probability, for each further second of speech that is left when it stops. */
const STOPPING_COST = 2;
/** People at a table say at least this much in a second of speech. Each word that a segment falls short costs. */
const WORDS = { perSecond: 3.2, costOfMissing: 1 };
const LEAST_SPEECH = 0.2;

export interface Choice {
  token: number;
  logProbability: number;
}

/**
 * Whisper puts a time token before and after each segment of text. Held to the segmenter's speech, they keep it from
 * skipping a hard stretch, and from going on once everyone is quiet.
 */
export class TimeTokens {
  readonly #spokenBy: Float64Array;
  readonly #frames: number;

  /** `speech` has the chance of speech for each tick of the sound. */
  constructor(
    speech: Float32Array,
    private readonly facts: WhisperFacts,
  ) {
    this.#spokenBy = cumsum([0, ...speech], (chance) => Number(chance > 0.5) / TICKS_PER_SECOND);
    this.#frames = (speech.length / TICKS_PER_SECOND) * facts.framesPerSecond;
  }

  isTime(token: number): boolean {
    return token >= this.facts.tokens.firstTime;
  }

  /** What may follow text, of so many words since the time `opened`. */
  closing(next: Float32Array, opened: number, words: number): Choice[] {
    const last = this.facts.tokens.firstTime + this.#frames + this.facts.framesPerSecond;
    return this.#pooled(next, range(opened + 1, Math.min(next.length, last))).map(
      ({ token, logProbability }) => {
        const missing = Math.max(0, this.#speechBetween(opened, token) * WORDS.perSecond - words - 1);
        return { token, logProbability: logProbability - missing * WORDS.costOfMissing };
      },
    );
  }

  /** What may follow a segment that closed with the time `closed`: another one, or the end. */
  opening(next: Float32Array, closed: number): Choice[] {
    const { end, firstTime } = this.facts.tokens;
    const last = firstTime + this.#frames;
    const left = this.#speechBetween(closed, last);
    const stop = {
      token: end,
      logProbability: (next[end] ?? 0) - STOPPING_COST * Math.max(0, left - MAY_SKIP),
    };
    if (left < LEAST_SPEECH) return [{ token: end, logProbability: 0 }];
    return [
      stop,
      ...this.#pooled(
        next,
        range(closed, last).filter((token) => this.#speechBetween(closed, token) <= MAY_SKIP),
      ),
    ];
  }

  #speechBetween(from: number, to: number): number {
    const { tokens, framesPerSecond } = this.facts;
    const spokenBy = (token: number): number =>
      this.#spokenBy[Math.round(((token - tokens.firstTime) / framesPerSecond) * TICKS_PER_SECOND)] ??
      this.#spokenBy.at(-1) ??
      0;
    return spokenBy(to) - spokenBy(from);
  }

  /** Neighbouring times are one choice, so the likeliest stands for them all. */
  #pooled(next: Float32Array, tokens: number[]): Choice[] {
    const token = greatest(tokens, (one) => next[one] ?? -Infinity);
    return token === undefined
      ? []
      : [{ token, logProbability: Math.log(sum(tokens, (one) => Math.exp(next[one] ?? -Infinity))) }];
  }
}
