import { STRATEGIES, type Strategy } from '../../game/strategy';
import { checkCount, LIMITS } from '../limits';
import { quote, type Report } from '../reading';
import { inTimeOrder, type Draft } from './draft';
import { meansNoStrategy, parseLabelList, strategyNamed } from './labels';
import { endsSentence, wordCount } from './speech';
import { areTimedWords, mostlySingleWords, nameSpeakers, turnsOfWords } from './timed-words';

export interface Annotation extends Pick<
  Draft,
  'line' | 'start' | 'end' | 'text' | 'id' | 'recognised' | 'columns'
> {
  /** Orders annotations that start together. */
  rank?: number;
}

/** One of ELAN's tiers, from its own file or from an exported table. */
export interface Tier {
  name: string;
  participant: string | null;
  /** What the file itself says about it. Where it says nothing, its name and content decide. */
  isSpeech?: boolean;
  annotations: Annotation[];
}

const CODING_WORD =
  /^(?:strateg\w+|labels?|cod(?:es?|ing|er)|gestures?|gaze|notes?|comments?|translations?|gloss(?:es)?|phases?|events?|pos|morph\w*|lemmas?|ft|ref|id|emotions?|topics?|posture|hands?|head|face|nods?|noises?|sounds?|laughter|acts?|actions?|categor\w+|tags?|model|predict\w+|deception|lies?|votes?|roles?|phones?|phonemes?|syllables?|tones?|mau|kan)$/i;
const SPEECH_WORD =
  /^(?:speech|utterances?|utt|transcript(?:ion)?|orth\w*|tx|text|verbal|default|words?|sentences?|ort)$/i;
const NAMES_SPEAKERS = /^(?:speakers?|spk|who)$/i;

function wordsOfName(name: string): string[] {
  return name.split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u);
}

function holdsLabels({ annotations }: Tier): boolean {
  const labelled = annotations.filter(
    ({ text }) => parseLabelList(text).unknown.length === 0 && /\p{L}/u.test(text),
  );
  return labelled.length >= annotations.length * 0.8;
}

export function isSpeechTier(tier: Tier): boolean {
  if (tier.isSpeech !== undefined) return tier.isSpeech;
  const words = wordsOfName(tier.name);
  if (
    holdsLabels(tier) ||
    strategyNamed(tier.name) ||
    NAMES_SPEAKERS.test(tier.name) ||
    words.some((word) => CODING_WORD.test(word))
  )
    return false;
  if (words.some((word) => SPEECH_WORD.test(word))) return true;
  // Codes are short, unpunctuated and repeated.
  const values = tier.annotations.map(({ text }) => text.trim());
  const codeLike = values.every((value) => wordCount(value) <= 2 && !endsSentence(value));
  return !(codeLike && values.length >= 6 && new Set(values).size <= values.length / 2);
}

export function speakerOf({ name, participant }: Tier): string | null {
  if (participant) return participant;
  const bare = name.replace(/^.*@/, '');
  if (SPEECH_WORD.test(bare) || NAMES_SPEAKERS.test(bare)) return null;
  // Aligners call a speaker's tier `Ada - words`.
  return bare.replace(/ ?[-_ ] ?(\p{L}+)$/u, (ending, word: string) =>
    SPEECH_WORD.test(word) ? '' : ending,
  );
}

type Spoken = Draft & { rank?: number };

/** The utterance with the same start, or else the one that holds the middle of the annotation. */
function utteranceUnder(code: Annotation, sameStart: Spoken[], candidates: Spoken[]): Spoken | undefined {
  if (sameStart.length > 0) return sameStart.find(({ end }) => end === code.end) ?? sameStart[0];
  const middle = ((code.start ?? NaN) + (code.end ?? code.start ?? NaN)) / 2;
  return candidates.findLast(({ start, end }) => (start ?? NaN) <= middle && middle <= (end ?? NaN));
}

/** A tier's labels are a person's if it holds the six strategies and is not named after a model. */
function labelsIn(tier: Tier): ((text: string) => Strategy[] | null) | null {
  if (wordsOfName(tier.name.replace(/@.*/, '')).some((word) => /^(?:model|predict\w+)$/i.test(word)))
    return null;
  const named = strategyNamed(tier.name.replace(/@.*/, ''));
  if (named) return (text) => (/^(?:0|no|false)$/i.test(text.trim()) ? [] : [named]);
  if (!holdsLabels(tier)) return null;
  return (text) => {
    const { labels } = parseLabelList(text);
    return labels.length > 0 || meansNoStrategy(text) ? labels : null;
  };
}

function speechTiers(tiers: readonly Tier[]): { tier: Tier; said: Spoken[]; isOfWords: boolean }[] {
  const candidates = tiers.filter(isSpeechTier).map((tier) => {
    const said = tier.annotations.map((one): Spoken => ({ ...one, speaker: speakerOf(tier) }));
    const isOfWords =
      tier.isSpeech === undefined &&
      (areTimedWords(said) ||
        (/\bwords?$/i.test(tier.name) && mostlySingleWords(said.map(({ text }) => text))));
    return { tier, said, isOfWords };
  });
  // A tier of words repeats its speaker's tier of sentences.
  const inSentences = new Set(
    candidates.flatMap(({ tier, isOfWords }) => (isOfWords ? [] : [speakerOf(tier)])),
  );
  return candidates.filter(
    ({ tier, isOfWords }) =>
      !isOfWords || !(inSentences.has(speakerOf(tier)) || (speakerOf(tier) === null && inSentences.size > 0)),
  );
}

/** The speech of all tiers in order of time, with the strategies that coding tiers give it. */
export function draftsOfTiers(allTiers: readonly Tier[], report: Report): Draft[] {
  const tiers = allTiers.filter(({ annotations }) => annotations.length > 0);
  checkCount(tiers.length, LIMITS.tiers, 'tier');
  const read = speechTiers(tiers);
  const speech = new Set(read.map(({ tier }) => tier));
  const spoken = read.flatMap(({ said, isOfWords }): Spoken[] => (isOfWords ? turnsOfWords(said) : said));
  const drafts = inTimeOrder(spoken.sort((first, second) => (first.rank ?? 0) - (second.rank ?? 0)));

  for (const tier of tiers.filter((one) => !speech.has(one))) {
    if (NAMES_SPEAKERS.test(tier.name)) {
      nameSpeakers(
        drafts,
        tier.annotations.map((one) => ({ ...one, speaker: one.text })),
      );
      continue;
    }
    const labelsOf = labelsIn(tier);
    const own = labelsOf ? drafts.filter(({ speaker }) => speaker === speakerOf(tier)) : [];
    const candidates = own.length > 0 || !labelsOf ? own : drafts;
    const byStart = new Map<number | null, Spoken[]>();
    for (const draft of candidates)
      byStart.set(draft.start, [...(byStart.get(draft.start) ?? []).slice(-9), draft]);
    for (const code of tier.annotations) {
      const labels = labelsOf?.(code.text);
      const draft = labels && utteranceUnder(code, byStart.get(code.start) ?? [], candidates);
      if (draft)
        draft.labels = STRATEGIES.filter((one) => labels.includes(one) || draft.labels?.includes(one));
      else report.setAside(code.line, code.text, `On the tier ${quote(tier.name)}, which is not speech`);
    }
  }
  return drafts;
}
