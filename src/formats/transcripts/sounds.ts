// The one rule for what is a sound or a transcriber's note, and what is speech.
import { CLOCK } from '../time';
import { collapseSpaces, wordCount } from './speech';

const SOUND = String.raw`laugh\w*|chuckl\w*|giggl\w*|snicker\w*|sigh\w*|gasp\w*|groan\w*|moan\w*|cough\w*|sneez\w*|sniff\w*|snor\w*|scoff\w*|grunt\w*|yawn\w*|clear\w* (?:\w+ )?throat|throat clear\w*|applau\w*|clap\w*|cheer\w*|music\w*|sing(?:s|ing)|hum(?:s|ming)|whisper\w*|shout\w*|yell\w*|scream\w*|mumbl\w*|mutter\w*|murmur\w*|stammer\w*|stutter\w*|silence|pauses?|nois[ey]s?|sounds? (?:of|effects?)|static|beep\w*|bleep\w*|buzz\w*|ring(?:s|ing)|chim(?:es?|ing)|dings?|alarm|knock\w*|slam\w*|bang(?:s|ing)?|thud\w*|creak\w*|rustl\w*|click\w*|tap(?:s|ping)|tick(?:s|ing)|bark\w*|meow\w*|footsteps|chatter\w*|breath\w*|exhal\w*|inhal\w*|cr(?:ies|ying)|sob(?:s|bing)|howl\w*|growl\w*|whistl\w*|vibrat\w*|lach\w*|rires?|risas?|musi(?:k|que)|música`;
const ACTION = String.raw`nod(?:s|ding)|shrug\w*|smil(?:es|ing)|grin(?:s|ning)|winks|waves|gestur\w*|point(?:s|ing)|shak(?:es|ing)|shuffl(?:es|ing)|door \w+s|sarcastic\w*|jokingly|quietly|softly|loudly|in unison|off[ -](?:screen|camera|mic)`;
/** What a transcriber writes in place of words, or about them. */
const NOTE = String.raw`cross[ -]?talk|overlap\w*|interposing|interrupt\w*|inaudible|unintelligible|indistinct\w*|indiscernible|incomprehensible|unclear|foreign|speak(?:s|ing) (?:in )?\w+(?:ish|an|ese|ch)|phonetic|hesitation|affirmative|background|no (?:audio|speech)|redacted|unv`;
const NAMES_A_SOUND = new RegExp(String.raw`\b(?:${SOUND}|${ACTION}|${NOTE})\b`, 'i');
const SPOKEN =
  /\b(?:I|me|my|you|your|we|us|it|that|is|was|are|were|not|no(?! audio| speech)|yes|yeah|what|why)\b|(?<!ble)[?!]/i;
/** A time, a pause as `(..)` or `(0.5)`, a doubt, or a recogniser's token. */
const MARK = new RegExp(
  String.raw`^(?:${CLOCK}|\d*\.\d+|\.{1,3}|…|\?+|sic|ph|sp\??|unk|[A-Z]*_[A-Z_\d]+|negative)$`,
);
/** YouTube writes a swear word so. It was said, and is no sound tag. */
const BLEEPED = /^\[\s*_+\s*\]$/;
const TAG =
  / ?(\[[^[\]]{0,200}\]|\(\([^()]{0,200}\)\)|\([^()]{1,60}\)|\*[^*]{1,30}\*|<[^<>]{1,30}>|\{[^{}]{1,30}\}|#[\d:.-]{7,12}#|%HESITATION)( ?[,.;:?!](?= |$))?/g;

export function namesASound(text: string): boolean {
  return NAMES_A_SOUND.test(text) && !SPOKEN.test(text);
}

function isSoundTag(tag: string): boolean {
  const inside = tag.slice(1, -1).trim();
  if (BLEEPED.test(tag)) return false;
  if (/^(?:\(\(|%)/.test(tag) || MARK.test(inside) || tag === '[]') return true;
  // Subtitles write sounds in capitals.
  const capitals = tag.startsWith('[') ? /^[A-Z][A-Z ,'-]{2,}$/ : /^(?=.* )[A-Z][A-Z ,'-]{3,}$/;
  const isShort = wordCount(inside) <= (tag.startsWith('[') ? 8 : 5);
  return isShort && (namesASound(inside) || (capitals.test(inside) && !SPOKEN.test(inside)));
}

/** What was said, without sound tags, `>>` and leading dashes. Other square brackets mark overlap, and their words stay. */
export function tidySpeech(text: string, onRemove?: (piece: string, reason: string) => void): string {
  const withoutTag = (
    whole: string,
    tag: string,
    stop: string | undefined,
    at: number,
    all: string,
  ): string => {
    if (isSoundTag(tag)) {
      onRemove?.(tag, 'A sound, a time or a note');
      // "He is [inaudible]." keeps its full stop; "Yes. [inaudible]." needs no second one.
      return stop && at > 0 && !/[,.;:?!]/.test(all.charAt(at - 1)) ? stop.trim() : ' ';
    }
    if (!tag.startsWith('[') || BLEEPED.test(tag)) return whole;
    onRemove?.('[ ]', `Brackets around “${tag.slice(1, -1)}”, which is kept as speech`);
    return whole.replace(/[[\]]/g, '');
  };
  const spoken = collapseSpaces(text)
    .normalize()
    .replace(TAG, withoutTag)
    .replace(/[♪♫]+|(?:^| )>{2,}/g, ' ');
  return collapseSpaces(spoken).replace(/^(?:[-–—](?!\d) ?)+/, '');
}
