export function collapseSpaces(text: string): string {
  // Zero-width joiners stay: emoji and some scripts need them.
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** Whether a text has the stops that `endsSentence` looks for. */
export function hasStops(text: string): boolean {
  return /[.?!](?: |["'”]|$)|[。？！]/.test(text);
}

export function endsSentence(text: string): boolean {
  const ending = text.slice(-12);
  return /(?:[.?!…。？！؟।—]|--)["'”’»)\]]*$/.test(ending) && !/\b(?:Mrs?|Ms|Dr|vs)\.$/.test(ending);
}

/** Made at first use: it takes about 50 ms, and the start screen loads this file. */
let segmenter: Intl.Segmenter | undefined;

/** Where in the text each sentence begins. */
export function sentenceStarts(text: string): number[] {
  if (!/[.?!…。？！][^\p{L}\p{N}]{0,9}[\p{L}\p{N}]/u.test(text)) return [0];
  // Unicode's rules see no new sentence in lower case, which is how people chat.
  const capitalised = text.replace(/(?<=[a-z]{2}\. )[a-z]/g, (letter) => letter.toUpperCase());
  const begins = ({ index, segment }: Intl.SegmentData): boolean => {
    const before = text.slice(Math.max(0, index - 20), index).trimEnd();
    return endsSentence(before) && !/\b[A-HJ-Z]\.$/.test(before) && /[\p{L}\p{N}]/u.test(segment);
  };
  segmenter ??= new Intl.Segmenter('en', { granularity: 'sentence' });
  return [0, ...[...segmenter.segment(capitalised)].filter(begins).map(({ index }) => index)];
}

export function sentencesIn(text: string): string[] {
  return sentenceStarts(text).map((at, place, starts) => text.slice(at, starts[place + 1]).trim());
}

export function startsInLowerCase(text: string): boolean {
  return /^(?:\.{2,3}|…)? ?["'“‘]?\p{Ll}/u.test(text);
}
