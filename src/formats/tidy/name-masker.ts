import { isNonPlayerName } from '../../game/players';
import { NameFinder } from '../../moves/names';

/** For a word that is part of several people's names. */
export const SOMEBODY = '[name]';
/** How far either side of a word its use as a name can be told. */
const CONTEXT = 24;
/** Words of a display name that name nobody. */
const FILLERS = new Set(
  `the and of de da di la le van von der den he him his she her they them mr mrs ms dr new game voice speaker player
  guest user unknown iphone ipad phone laptop`.split(/\s+/),
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const LETTER = String.raw`(?:(?!${UNSPACED.source})[\p{L}\p{M}])`;
const WORDS = new RegExp(`${LETTER}+`, 'gu');
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/u;

export interface Person {
  pseudonym: string;
  names: string[];
}

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** The whole name, the same without its spaces, and each of its words. */
function formsOf(name: string): string[] {
  const words = name.match(new RegExp(`${LETTER}+|${UNSPACED.source}+`, 'gu')) ?? [];
  const parts = [...words, ...words.flatMap((word) => word.split(CAMEL_HUMP))].map(folded);
  const telling = parts.filter((part) => part.length > 1 && !FILLERS.has(part) && !isNonPlayerName(part));
  return words.length > 0
    ? [folded(name), ...(words.length > 1 ? [folded(words.join(''))] : []), ...telling]
    : [];
}

/** Each form with its owner's pseudonym. Somebody's whole name is theirs, even if it is part of another's. */
function ownersOf(people: readonly Person[]): Map<string, string> {
  const ownersBy = (forms: (name: string) => string[]): Map<string, string> => {
    const owners = new Map<string, string>();
    for (const { pseudonym, names } of people)
      for (const form of names.flatMap(forms))
        owners.set(form, (owners.get(form) ?? pseudonym) === pseudonym ? pseudonym : SOMEBODY);
    return owners;
  };
  return new Map([...ownersBy(formsOf), ...ownersBy((name) => formsOf(name).slice(0, 1))]);
}

/** Matches a name that is more than one plain word, the longest first, or else any word. */
function patternOf(forms: readonly string[]): RegExp {
  const phrases = forms
    .filter((form) => /\p{L}/u.test(form) && form.match(WORDS)?.[0] !== form)
    .sort((one, other) => other.length - one.length)
    .map((form) => {
      const escaped = form
        .normalize()
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replaceAll("'", "['’]");
      return UNSPACED.test(form) ? escaped : String.raw`${escaped}(?!${LETTER}|\d)`;
    });
  return new RegExp([...phrases, WORDS.source].join('|'), 'giu');
}

/** Replaces names in running text. Unlike the search for a move's target, it replaces where it is in doubt. */
export class NameMasker {
  /** Names that were also used as everyday words, such as "will", and how often they were left. */
  readonly left = new Map<string, number>();
  readonly #anybody: Map<string, string>;
  readonly #pattern: RegExp;
  readonly #finders = new Map<string, NameFinder>();

  constructor(everybody: readonly Person[]) {
    this.#anybody = ownersOf(everybody);
    this.#pattern = patternOf([
      ...new Set([...this.#anybody.keys(), ...everybody.flatMap(({ names }) => names)]),
    ]);
  }

  /** For one game. Its people come before others of the same name, and are found by short forms and near spellings too. */
  among(people: readonly Person[]): (text: string) => string {
    const owners = ownersOf(people);
    const ownerOf = (form: string): string | undefined => owners.get(form) ?? this.#anybody.get(form);
    const telling = people.map(({ names }) =>
      names.flatMap((name) => formsOf(name).filter((form) => !/[ \d]/.test(form))),
    );
    const finder = new NameFinder(
      people.map(({ pseudonym }) => pseudonym),
      telling,
    );
    return (given) => {
      const text = given.normalize();
      const guessed = new Map(
        finder.mentionsIn(text).map(({ name, player }) => [name, people[player]?.pseudonym]),
      );
      const masked = (word: string, before = '', after = ''): string => {
        const form = folded(word);
        const owner = ownerOf(form);
        // P1 and a 2 after it must not pass for P12.
        if (owner)
          return this.#isUsedAsName(word, before, after) ? owner + (/^\d/.test(after) ? '_' : '') : word;
        const possessor = /^\p{Lu}.{2,}s$/u.test(word) && ownerOf(form.slice(0, -1));
        if (possessor) return `${possessor}s`;
        const humps = word.split(CAMEL_HUMP);
        return guessed.get(form) ?? (humps.length > 1 ? humps.map((hump) => masked(hump)).join('') : word);
      };
      return text.replace(this.#pattern, (word: string, at: number) => {
        const end = at + word.length;
        return masked(word, text.slice(Math.max(0, at - CONTEXT), at), text.slice(end, end + CONTEXT));
      });
    };
  }

  #isUsedAsName(word: string, before: string, after: string): boolean {
    const form = folded(word);
    if (!/^[a-z]+$/.test(form) || !/\p{L}/u.test(before + after)) return true;
    const finder = this.#finders.get(form) ?? new NameFinder([form]);
    this.#finders.set(form, finder);
    // The finder does not say where it found a name, so it is shown only this one.
    const alone = (side: string): string => side.replace(new RegExp(String.raw`\b${form}\b|\d`, 'gi'), '-');
    if (finder.mentionsIn(alone(before) + word + alone(after)).some(({ name }) => name === form)) return true;
    this.left.set(form, (this.left.get(form) ?? 0) + 1);
    return false;
  }
}
