import type { Tokenizer } from '../runtime/tokenizer';

/**
 * An utterance's token ids, in as many pieces as the model needs: none of a long one is cut off.
 * Pieces end between sentences where they can.
 */
export function tokenPieces(text: string, tokenizer: Tokenizer, maxTokens: number): number[][] {
  const whole = tokenizer.encode(text);
  if (whole.length <= maxTokens) return [whole];
  const [opening, closing] = [whole.slice(0, 1), whole.slice(-1)];
  const room = maxTokens - opening.length - closing.length;
  const pieces: number[][] = [];
  for (const sentence of text.split(/(?<=[.?!])(?=\s)/)) {
    const ids = tokenizer.encode(sentence).slice(1, -1);
    const last = pieces.at(-1);
    if (last && last.length + ids.length <= room) last.push(...ids);
    else for (let from = 0; from < ids.length; from += room) pieces.push(ids.slice(from, from + room));
  }
  return pieces.map((ids) => [...opening, ...ids, ...closing]);
}
