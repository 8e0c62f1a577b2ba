import { namesASound } from './sounds';
import { collapseSpaces, wordCount } from './speech';

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.split(/\s+/).join('|')})$`, 'i');

/** Words that people say before a colon. */
const OPENER =
  anyOf(`look listen note okay ok well so remember warning question answer first second third finally
  also but and now yes no yeah wait again example edit update fact problem point rule rules step tip hint ps option
  reason conclusion honestly seriously basically anyway please guys plan result spoiler translation one two three
  here there https? right alright hey important reminder`);
/** Words that head a line of a document's front matter. */
const FRONT_MATTER =
  anyOf(`title date time duration attendees participants speakers players location subject topic
  transcript transcription summary keywords language source file filename recorded recording created notes agenda
  kind length transcriber transcribed meeting session game roles condition`);
const FRONT_MATTER_DETAIL = anyOf(`id name title date time by on at keywords notes`);
const SENTENCE_WORD =
  anyOf(`i i'm i'll i've i'd you you're your we we're it it's is are was were am be this that
  that's there's here's what what's who why how my me have has had do does did don't not to at for if because
  said says say think thing let's about like by until till before after around`);
const NOBODY = /^(?:[-–—?]*|speaker ?\?|#?N\/A|NaN|nan|null|NULL|UU)$/;
/** What a recogniser calls a voice. */
const SPEAKER_LABEL = /^(?:speaker|spk|player|participant|guest)(?:[ _-]?(?:\d{1,3}|\?)|[ _-][a-z])$/i;
const ALSO_A_NAME = /^(?:Me|You|Do|My)$/;
const PARTICLE = anyOf(
  `de del della der den di da dos du la le van von ter bin ibn al el y of the and & - / \\|`,
);
const DATE =
  /\b(?:19|20)\d\d\b.*[,/-]|[,/-].*\b(?:19|20)\d\d\b|\d[/.]\d+[/.]\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d\d?(?:st|nd|rd|th)?,|(?:19|20)\d\d\b)/i;

export const isSpeakerLabel = (name: string): boolean => SPEAKER_LABEL.test(name);

function wordsOf(name: string): string[] {
  const bare = name.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ').replaceAll('’', "'");
  return bare.split(/[\s,]+/).filter(Boolean);
}

export function isFrontMatter(name: string): boolean {
  const [first = '', ...others] = wordsOf(name);
  const numbered = /^(?:page|round|game|part|day|night) \d+$/i.test(name);
  return numbered || (FRONT_MATTER.test(first) && others.every((word) => FRONT_MATTER_DETAIL.test(word)));
}

/** Anything that a person might have typed as a display name: not a date, and not too long. */
export function couldBeName(name: string): boolean {
  return (
    name.length <= 80 && /[\p{L}\p{N}\p{So}?]/u.test(name) && wordsOf(name).length <= 7 && !DATE.test(name)
  );
}

/** A name in any letter case, such as `wolf_king99`, but not the start of a sentence. */
export function isPlainName(name: string): boolean {
  const words = wordsOf(name);
  if (!couldBeName(name) || isFrontMatter(name) || /[;!"“”]|\w\?|\p{Ll}{5}\.(?: |$)/u.test(words.join(' ')))
    return false;
  if (words.filter((word) => !/^\d+$/.test(word)).every((word) => OPENER.test(word))) return false;
  return words.length <= 5 && !words.some((word) => SENTENCE_WORD.test(word) && !ALSO_A_NAME.test(word));
}

/** Written as names are: `Maren`, `Quellan, Idris`, `Tobin's iPhone`, `SPEAKER_00`, `Zoë (she/her)`. */
export function isProperName(name: string): boolean {
  if (isSpeakerLabel(name)) return true;
  const words = wordsOf(name);
  const fits = (word: string, place: number): boolean =>
    /\p{Lu}/u.test(word) ||
    !/\p{Ll}/u.test(word) ||
    (PARTICLE.test(word) && place < words.length - 1) ||
    /'s$/.test(words[place - 1] ?? '');
  return isPlainName(name) && /\p{L}/u.test(name) && words.every(fits);
}

/** A line that holds a name and nothing else. */
export function isNameLine(line: string): boolean {
  return isProperName(line) && !/[:,?。]$|\p{L}{2}\.$|^[-–—>[(]/u.test(line) && !line.includes(':');
}

export interface Prefix {
  name: string;
  rest: string;
}

const BRACKETED = /^(?:\[([^[\]]{1,60})\]|\(([^()]{1,60})\)|<([^<>:]{2,30})>(?= ))(:?)(?:\s+|$)/;
const BEFORE_DASH = /^([^:]{1,40}?) [-–—] (.*)/s;
const BEFORE_COLON =
  /^((?:[^:：()[\]]|\([^()]{0,40}\)|\[[^[\]]{0,40}\]){1,80}?)\s?(?::(?:\s+|$|(?=[\p{L}"“]))|：\s*)/u;

const ZOOM_CHAT = /^From\s+([^:]{1,80}?)(?:\s+[Tt]o\s+[^:]{1,80})?\s?:/;

function prefixOf(line: string): Prefix | null {
  const text = /^From\s+\p{Lu}/u.test(line) ? line.replace(ZOOM_CHAT, '$1:') : line;
  const bracketed = BRACKETED.exec(text);
  if (bracketed) {
    const [whole, square, round, angled, colon] = bracketed;
    const [name, rest] = [(square ?? round ?? angled ?? '').trim(), text.slice(whole.length)];
    // Capitals in brackets are how subtitles write sounds.
    const sound = namesASound(name) || (!angled && name === name.toUpperCase() && !/\d$/.test(name));
    const isName = angled ? isPlainName(name) : isProperName(name) && !/[.,]$/.test(name);
    return colon || (rest !== '' && !sound && isName) ? { name, rest } : null;
  }
  // pyannote's labels need no colon.
  const [whole, name] = /^(speaker_\w{1,20}) +(?=[^\s:([])/i.exec(text) ?? BEFORE_COLON.exec(text) ?? [];
  if (!whole || !name) return null;
  const unmannered = name.replace(/ ?[[(]([^()[\]]*)[\])]$/, (tag, inside: string) =>
    namesASound(inside) ? '' : tag,
  );
  return { name: unmannered.trim(), rest: text.slice(whole.length) };
}

export type SplitName = (text: string) => Prefix | null;

/** Of a file's lines. Speech has dashes and brackets too, so these two count only where they are the file's way. */
const USUAL_SHARE = 0.45;

const beforeDash: SplitName = (text) => {
  const [, name = '', rest = ''] = BEFORE_DASH.exec(text) ?? [];
  return isProperName(name) ? { name, rest } : null;
};

const inBrackets: SplitName = (text) => {
  const [whole = '', square, round] = BRACKETED.exec(text) ?? [];
  const name = (square ?? round ?? '').trim();
  const isName = isPlainName(name) && /\p{L}/u.test(name) && wordCount(name) <= 3 && !namesASound(name);
  return isName ? { name, rest: text.slice(whole.length) } : null;
};

/**
 * Finds the speaker in `Name: text`. Whether the words before a colon are a name depends on the whole file,
 * so this takes the first line of every turn.
 */
export function nameSplitter(openings: readonly string[]): SplitName {
  const usual = [beforeDash, inBrackets].find((split) => {
    const names = openings.flatMap((text) => split(text)?.name ?? []);
    return names.length >= openings.length * USUAL_SHARE && new Set(names).size < names.length;
  });
  const counts = new Map<string, number>();
  for (const prefix of openings.map(prefixOf))
    if (prefix) counts.set(prefix.name, (counts.get(prefix.name) ?? 0) + 1);
  const linesWith = (test: (name: string) => boolean): number =>
    [...counts].reduce((sum, [name, count]) => sum + (test(name) ? count : 0), 0);
  const namedShare = linesWith(isPlainName) / (openings.length - Math.max(0, openings.findIndex(prefixOf)));
  const mostlyNamed = linesWith(isPlainName) > Math.min(1, openings.length - 1) && namedShare >= 0.5;
  const oftenNamed = linesWith(isProperName) >= Math.max(2, openings.length * 0.1);
  const alwaysNamed = linesWith(couldBeName) >= openings.length * 0.95;

  const isSpeaker = (name: string): boolean => {
    const count = counts.get(name) ?? 0;
    if (isSpeakerLabel(name)) return true;
    if (isProperName(name)) return mostlyNamed || oftenNamed || count > 1 || name === name.toUpperCase();
    if (isPlainName(name) && count > 1 && namedShare >= 0.25) return true;
    const isHandle = /^[^\p{Lu} ]+(?: [^\p{Lu} ]+)?$|^\S+$|^[\d\W]+$/u.test(name);
    if (isPlainName(name) && mostlyNamed) return count > 0 && (alwaysNamed || isHandle);
    if (!alwaysNamed || !couldBeName(name) || isFrontMatter(name)) return false;
    // Where every line has a name, so has this one, unless it plainly begins a sentence.
    return count > 1 && wordCount(name) <= 4 && !/^here|thing$/i.test(name);
  };
  return (text) => {
    const prefix = prefixOf(text);
    return usual?.(text) ?? (prefix && isSpeaker(prefix.name) ? prefix : null);
  };
}

/** The one cleaner of names: without what tools wrap it in: a line's number, brackets, slashes, a colon. Null where it names nobody. */
export function cleanName(written: string): string | null {
  const name = collapseSpaces(written)
    .normalize()
    .replace(/^(?:\d{1,5}[.)] |\[\d{1,5}\] ?)(?=.*\p{L})/u, '')
    .replace(/^(?:\/\/|>>+|\*+|[-–—•] ) ?(?=\S)| ?(?:\*\*|\/\/|[:：])+$/g, '')
    .replace(/^\[([^[\]]*)\]$|^\(([^()]*)\)$/, '$1$2')
    .trim();
  if (NOBODY.test(name)) return null;
  return /^\d\d?$/.test(name) ? `Speaker ${name}` : name;
}
