const SOUND = String.raw`laugh\w*|chuckl\w*|giggl\w*|sigh\w*|gasp\w*|groan\w*|cough\w*|sneez\w*|sniff\w*|snor\w*|scoff\w*|grunt\w*|clear\w* (?:\w+ )?throat|applau\w*|clap\w*|cheer\w*|music\w*|sing(?:s|ing)|hum(?:s|ming)|whisper\w*|shout\w*|yell\w*|scream\w*|mumbl\w*|mutter\w*|murmur\w*|cross[ -]?talk|overlapping|inaudible|unintelligible|indistinct\w*|silence|pauses?|noises?|beep\w*|buzz\w*|ring(?:s|ing)|knock\w*|slam\w*|chatter\w*|exhal\w*|inhal\w*|crying|sob(?:s|bing)|howl\w*|whistl\w*|foreign language`;
const NAMES_A_SOUND = new RegExp(String.raw`\b(?:${SOUND})\b`, 'i');
const SPOKEN_ASIDE = /\b(?:I|you|we|he|she|they|it)\b|[?!]/i;
/** YouTube writes a swear word so. It was said, and is no sound tag. */
const BLEEPED = /^\[\s*_+\s*\]$/;

export function collapseSpaces(text: string): string {
  // Zero-width joiners stay: emoji and some scripts need them.
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function namesASound(text: string): boolean {
  return NAMES_A_SOUND.test(text);
}

function isSoundTag(tag: string): boolean {
  const inside = tag.slice(1, -1);
  if (/^\d+(?::\d\d){1,2}$/.test(inside)) return true;
  if (tag.startsWith('[')) return !BLEEPED.test(tag);
  const shouted = /^[A-Z][A-Z ,'-]{3,}$/.test(inside) && inside.includes(' ');
  return (
    inside.split(' ').length <= 5 && (shouted || NAMES_A_SOUND.test(inside)) && !SPOKEN_ASIDE.test(inside)
  );
}

/** What was said, without sound tags, `>>` and leading dashes. */
export function tidySpeech(text: string): string {
  const spoken = collapseSpaces(text)
    .normalize()
    .replace(/ ?(\[[^[\]]{0,80}\]|\([^()]{1,60}\)|\*[^*]{1,30}\*)( ?[,.;:?!](?= |$))?/g, dropSoundTag)
    .replace(/[♪♫]+|(?:^| )>{2,}/g, ' ');
  return collapseSpaces(spoken).replace(/^(?:[-–—](?!\d) ?)+/, '');
}

function dropSoundTag(
  whole: string,
  tag: string,
  stop: string | undefined,
  at: number,
  text: string,
): string {
  if (!isSoundTag(tag)) return whole;
  // "He is [inaudible]." keeps its full stop; "Yes. [inaudible]." needs no second one.
  return stop && at > 0 && !/[,.;:?!]/.test(text.charAt(at - 1)) ? stop.trim() : ' ';
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export function endsSentence(text: string): boolean {
  const ending = text.slice(-12);
  return /(?:[.?!…。？！؟।—]|--)["'”’»)\]]*$/.test(ending) && !/\b(?:Mrs?|Ms|Dr|vs)\.$/.test(ending);
}

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Where in the text each sentence begins. */
export function sentenceStarts(text: string): number[] {
  // Unicode's rules see no new sentence in lower case, which is how people chat.
  const capitalised = text.replace(/(?<=[a-z]{2}\. )[a-z]/g, (letter) => letter.toUpperCase());
  const begins = ({ index, segment }: Intl.SegmentData): boolean => {
    const before = text.slice(Math.max(0, index - 20), index).trimEnd();
    return endsSentence(before) && !/\b[A-HJ-Z]\.$/.test(before) && /[\p{L}\p{N}]/u.test(segment);
  };
  return [0, ...[...SENTENCES.segment(capitalised)].filter(begins).map(({ index }) => index)];
}

export function startsInLowerCase(text: string): boolean {
  return /^(?:\.{2,3}|…)? ?["'“‘]?\p{Ll}/u.test(text);
}
