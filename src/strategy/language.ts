// Frequent in spoken English and rare in other languages: "a", "in", "no", "me" and "was" are left out.
const ENGLISH_WORDS = new Set(
  `the you your i'm i'd i've it it's its that that's this and to of is are were not don't didn't can't what who why how
  think know have has had did does be been with for they she his him my but if just yeah yes okay like would can there
  about because then right one two vote card saw look looked lying werewolf seer robber villager should or from at`.split(
    /\s+/,
  ),
);
const FEWEST_WORDS = 12;
const LEAST_ENGLISH_SHARE = 0.1;

const NOT_ENGLISH =
  'does not look like English. The model was trained on English only, so its predictions mean little here.';

/** True only when it is plain: text in another script, or enough words with hardly an English one. */
function isPlainlyNotEnglish(texts: readonly string[]): boolean {
  const sample = texts.slice(0, 500).join(' ').slice(0, 20_000).toLowerCase().replaceAll('’', "'");
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latinLetters = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  if (latinLetters < letters / 2) return true;
  const words = sample.match(/[\p{L}']+/gu) ?? [];
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length;
  return words.length >= FEWEST_WORDS && english < LEAST_ENGLISH_SHARE * words.length;
}

/** The end of a sentence about the texts, for a model of that `language`. Only English can be recognised. */
export function languageWarning(texts: readonly string[], language = 'en'): string | null {
  return /^en\b/i.test(language) && isPlainlyNotEnglish(texts) ? NOT_ENGLISH : null;
}
