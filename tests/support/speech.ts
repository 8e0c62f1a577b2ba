import { existsSync } from 'node:fs';
import { seededRandom } from '../../src/metrics/random';
import { TICKS_PER_SECOND, type Passage, type Sentence } from '../../src/speech/passage';
import { unit } from '../../src/speech/voices/vectors';

export const SPEECH_FIXTURES = 'tests/fixtures/speech';
/** The model is made from the hub's files, so tests of its answers are skipped where those cannot be had. */
export const hasSpeechModel = (): boolean => existsSync('models/speech/manifest.json');

const WORD_SECONDS = 0.3;

/** A made-up sentence. Each whole `voice` is a direction of its own, and one between two sounds like both. */
export function said(voice: number, start: number, text: string): Sentence {
  const random = seededRandom(Math.round(start * 100));
  const print = () =>
    unit(new Float32Array(16).map((_, at) => Math.max(0, 1 - Math.abs(at - voice)) + random() / 20));
  const words = text.split(' ').map((word, at) => ({
    text: word.replace('*', ''),
    confidence: word.includes('*') ? 0.1 : 0.9,
    start: start + at * WORD_SECONDS,
    end: start + (at + 1) * WORD_SECONDS,
  }));
  return { start, end: words.at(-1)!.end, words, voice: { encoded: print(), spectrum: print() } };
}

export function passage(
  start: number,
  end: number,
  sentences: Sentence[],
  foreign: string | null = null,
): Passage {
  const ticks = Math.round((end - start) * TICKS_PER_SECOND);
  const within = sentences.filter((one) => start <= one.start && one.start < end);
  return {
    start,
    end,
    sentences: within,
    levels: new Uint8Array(ticks),
    talkers: new Uint8Array(ticks).fill(1),
    foreign,
  };
}

/** A staged night and day of three players, in 90 s. */
export const ROUND = [
  said(9, 1, 'Everyone, close your eyes.'),
  said(0, 4, 'Stop kicking me.'),
  said(9, 6, 'Take your time about it.'),
  said(9, 10, 'Everyone, wake up.'),
  said(0, 13.4, 'Who looked at a card last night?'),
  said(1, 17.2, 'I was the seer* and I saw a werewolf.'),
  said(0, 22.7, 'Which card was that, Juno?'),
  said(1, 26.1, 'It was the one on the left.'),
  said(2, 32.5, 'That cannot be true at all.'),
  said(1, 37.9, 'Oskar, why do you say that?'),
  said(2, 42.3, 'Because I took your card away from you.'),
  said(0, 49.6, 'Then one of you two is lying.'),
  said(2, 62.1, 'We should all vote for her now.'),
  said(1, 68.8, 'You will lose the game if you do.'),
  said(0, 75.5, 'I am still not sure about this.'),
];
