import { SAMPLE_RATE } from './passage';
import type { WhisperFacts } from './speech-manifest';
import { TokenTree, type WhisperSessions } from './words/token-tree';

const EVERY = 2000;

/** Some log probabilities of the first token, for a second of a rising tone. */
export async function knownAnswerOf(sessions: WhisperSessions, facts: WhisperFacts): Promise<number[]> {
  const tone = new Float32Array(SAMPLE_RATE).map((_, at) => Math.sin((at / 150) ** 2) / 10);
  const tree = await TokenTree.over(tone, sessions, facts);
  const [next = []] = await tree.read([{ token: facts.tokens.start, parent: null }]);
  return [...next].filter((_, token) => token % EVERY === 0);
}
