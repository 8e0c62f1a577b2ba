import { ROLES } from '../../game/roles';
import type { Tokenizer } from '../../runtime/tokenizer';

// Stronger help, or a language model of table talk, makes Whisper chant role names through any noise.
/** In log probability: so much of an expected word's cost is forgiven. It is about how much likelier a game makes it. */
const ALLOWANCE = { role: 8, everydayRole: 3, name: 5 };
const ROLE_WORDS = [...ROLES.map((role) => role.toLowerCase()), 'werewolves', 'villagers'];
const EVERYDAY = ['drunk', 'hunter', 'mason'];

/** A place in the spelling of the expected words. */
export interface Spelling {
  next: Map<number, Spelling>;
  allowance: number;
  isWord: boolean;
}

const capitalised = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase());

/** The tokens of the role names and the players' names, as a tree. */
export function expectedWords(
  tokenizer: Tokenizer,
  names: readonly string[],
  firstSpecial: number,
): Spelling {
  const root: Spelling = { next: new Map(), allowance: 0, isWord: false };
  const add = (word: string, allowance: number): void => {
    const tokens = tokenizer.encode(` ${word}`).filter((token) => token < firstSpecial);
    let place = root;
    for (const [index, token] of tokens.entries()) {
      const next = place.next.get(token) ?? { next: new Map(), allowance: 0, isWord: false };
      next.allowance = Math.max(next.allowance, allowance * ((index + 2) / (tokens.length + 1)));
      place.next.set(token, next);
      place = next;
    }
    place.isWord = true;
  };
  for (const role of ROLE_WORDS)
    for (const word of [role, capitalised(role)])
      add(word, ALLOWANCE[EVERYDAY.includes(role) ? 'everydayRole' : 'role']);
  for (const word of names.flatMap((name) => name.match(/\p{L}[\p{L}'-]+/gu) ?? []))
    add(capitalised(word), ALLOWANCE.name);
  return root;
}
