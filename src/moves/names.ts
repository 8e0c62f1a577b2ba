import { ROLES } from '../game/roles';

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Names that are also everyday words. They count only where they are used as a name. */
const ORDINARY =
  wordSet(`will may mark bill rob pat sue art don ray dawn grace hope faith joy chase chance drew
  grant jack frank guy max miles nick rich rose summer sky penny lane cash clay earl gene hazel holly ivy june april
  august angel page king wolf red blue green black white yellow a i an he she me you we us it so no do go be oh ok
  can one two the who why how now well man son long win kill vote yes yeah right left not and but all any just
  let see did her his him was are ${ROLES.join(' ').toLowerCase()}`);
/** Everyday words that begin a name (Justin, Allison, Theo, Andrew) and are no short form of it. */
const NOT_SHORT_FORMS =
  wordSet(`just the and all but can car did for her his him how let man not now one see she
  was who why yes you any are its our out too two win well with what when then that this they them there here have
  good look like mean more some sure wait want were tan drunk kill vote tell time true`);
const FAMILIAR_FORMS =
  `michael mike mikey|james jim jimmy jamie|robert bob bobby|william bill billy|richard rick
  dick|elizabeth liz beth lizzie|katherine kate katie kathy|margaret meg maggie|thomas tom tommy|joseph joe joey|
  david dave|stephen steve|nicholas nick|anthony tony|andrew andy drew|charles charlie chuck|edward ed ted eddie|
  rebecca becky|jacob jake|jonathan jon|daniel danny|susan sue|samuel sammy|alexander alex|jennifer jen jenny`
    .split('|')
    .map((family) => wordSet(family.trim()));

const SHORTEST_SHORT_FORM = 3;
const SHORTEST_MISSPELLING = 6;
/** Scripts that put no space between a name and the next word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]`;
const AFTER_ARTICLE = /\b(?:the|an?|my|your|his|their)\s+$/i;
const AFTER_VOTE = /\b(?:vot(?:e|ing)(?: for)?|kill(?:ing)?|trust|believe)\s+$/i;
const STARTS_SENTENCE = /(?:^|[.?!])[\s"“]*$/;
const BEFORE_SUBJECT =
  /^\s+(?:i|you|he|she|it|we|they|me|him|her|us|them|the|an?|my|your|that|this|there|\w+(?:one|body))\b/i;
const BEFORE_VERB = /^(?:'s\b|\s+(?:is|was|isn't|wasn't|has|said|says)\b)/i;

/** Without accents or curly quotes, and without the `@` that marks a player. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[@\s]+/g, ' ');
}

/** Spellings that sound alike get the same key: Caitlin and Kaitlynn. */
function soundOf(word: string): string {
  return word
    .replace(/ph/g, 'f')
    .replace(/c(?![hei])/g, 'k')
    .replace(/(?:ie|ey|y)$/, 'i')
    .replace(/y/g, 'i')
    .replace(/(.)\1/g, '$1');
}

/** Matches any of the forms as a whole word, the longest first, or else any other Latin word. */
function patternOf(forms: string[]): RegExp {
  const escaped = forms
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const letter = String.raw`(?!${UNSPACED})[\p{L}\p{N}]`;
  const named = String.raw`(?:(?<!${letter})|(?=${UNSPACED}))(?:${escaped.join('|') || '@'})(?:(?!${letter}|'t\b)|(?<=${UNSPACED}))`;
  return new RegExp(String.raw`${named}|[a-z][a-z\d]*(?:'t\b)?`, 'gu');
}

export interface Mention {
  player: number;
  before: string;
  name: string;
}

/** Finds the players in a text, by full name, first or last name, short form or a near spelling. */
export class NameFinder {
  /** A form that fits several players names nobody. */
  readonly #owners = new Map<string, number[]>();
  readonly #guesses = new Map<string, number | null>();
  readonly #names: string[];
  readonly #pattern: RegExp;

  /** `aliases` has each player's former names. One that is now somebody's name means that player. */
  constructor(names: readonly string[], aliases: readonly (readonly string[])[] = []) {
    this.#names = names.map((name) => plain(name).trim());
    const current = this.#names.map((name) => name.toLowerCase());
    const namesOf = current.map((name, player) => {
      const former = (aliases[player] ?? []).map((alias) => plain(alias).trim().toLowerCase());
      return [name, ...former.filter((alias) => !current.includes(alias))];
    });
    const fullNames = new Set(namesOf.flat());
    const add = (form: string, player: number): void => {
      if (form) this.#owners.set(form, [...new Set([...(this.#owners.get(form) ?? []), player])]);
    };
    for (const [player, own] of namesOf.entries()) {
      for (const name of own) {
        add(name, player);
        const parts = name.replace(/\(.*\)/, '').match(/\p{L}[\p{L}\p{M}']+/gu) ?? [];
        for (const part of parts) if (!fullNames.has(part) && !NOT_SHORT_FORMS.has(part)) add(part, player);
      }
    }
    this.#pattern = patternOf([...this.#owners.keys()]);
  }

  /** Where the text names a player, in order. `before` is the text since the last name. */
  mentionsIn(text: string): Mention[] {
    const said = plain(text);
    const mentions: Mention[] = [];
    let end = 0;
    for (const { 0: form, index } of said.toLowerCase().matchAll(this.#pattern)) {
      const player = this.#playerAt(said, form, index);
      if (player === null) continue;
      mentions.push({ player, before: said.slice(end, index), name: form });
      end = index + form.length;
    }
    return mentions;
  }

  #playerAt(said: string, form: string, offset: number): number | null {
    const word = said.slice(offset, offset + form.length);
    const capitalised = word !== form;
    const owners = this.#owners.get(form);
    const mayBeName = capitalised || (form.length > SHORTEST_SHORT_FORM && !/[A-Z]/.test(said));
    const player = owners ? this.#onlyOwner(owners, word) : mayBeName ? this.#guess(form) : null;
    if (player === null || !(ORDINARY.has(form) || /^\d+$/.test(form))) return player;

    const before = said.slice(Math.max(0, offset - 20), offset);
    const after = said.slice(offset + word.length, offset + word.length + 20);
    if (AFTER_ARTICLE.test(before) || /^(?:i|you|he|she|me|we|it|who)$/.test(form)) return null;
    if (BEFORE_VERB.test(after)) return player;
    if (!capitalised)
      return AFTER_VOTE.test(before) && form !== 'a' && !BEFORE_SUBJECT.test(after) ? player : null;
    return STARTS_SENTENCE.test(before) && BEFORE_SUBJECT.test(after) ? null : player;
  }

  #onlyOwner(owners: readonly number[], word: string): number | null {
    const fitting = owners.length > 1 ? owners.filter((player) => this.#names[player] === word) : owners;
    return fitting.length === 1 ? (fitting[0] ?? null) : null;
  }

  #guess(word: string): number | null {
    if (word.length < 2 || NOT_SHORT_FORMS.has(word)) return null;
    let guess = this.#guesses.get(word);
    if (guess === undefined) {
      const family = FAMILIAR_FORMS.find((forms) => forms.has(word));
      const fits = (form: string): boolean =>
        family?.has(form) ||
        (!ORDINARY.has(form) && word.length >= SHORTEST_SHORT_FORM && form.startsWith(word)) ||
        (form.length >= SHORTEST_MISSPELLING && soundOf(form) === soundOf(word));
      const players = new Set([...this.#owners].flatMap(([form, owners]) => (fits(form) ? owners : [])));
      guess = players.size === 1 ? ([...players][0] ?? null) : null;
      this.#guesses.set(word, guess);
    }
    return guess;
  }
}
