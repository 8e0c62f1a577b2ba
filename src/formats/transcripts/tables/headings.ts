import { strategyNamed } from '../labels';
import type { ColumnRole, TimeUnit } from './table';

const UNIT =
  /\b(?:in|ms|msecs?|millis|milliseconds?|s|secs?|seconds?|sekunden|mins?|minutes?|h|hh|hms|m|mm|mmm|ss|sss|mmss|hhmmss|ff|pal|ntsc|smpte|timecode|drop|frame|ticks)\b/g;

/** Without spaces or accents. A name after `||` gives way to a column that has one from before it. */
const SPELLINGS: [ColumnRole, string][] = [
  [
    'text',
    '(?:utterance|transcript|transcription|spoken|speech|dialogue|caption|message|display)?text|display|punctuatedword|utterances?|utt|transcript(?:ion)?|speech|dialog(?:ue)?|whatwassaid|said|says|spoken|sentences?|statement|ausserung|aussage|texte|texto|testo|tekst|enonce||contents?|messages?|msg|captions?|subtitles?|lines?|words?|quote|body|turn|value|annotations?|what|inhalt',
  ],
  [
    'speaker',
    '(?:speaker|player|participant)(?:(?:display)?name)?s?|spkr?|who|sprecher(?:in)?|spieler(?:in)?|locuteur|joueur|hablante|jugador|spreker||(?:speaker|player|participant)(?:id|label|tag|index|number)|spk(?:id)?|(?:user|character|display|real|nick|sender|author|agent)?name|person|character|actor|agent|sender|author|talker|voice|user|from|nom|nombre|wer',
  ],
  [
    'start',
    '(?:start|begin|onset)(?:time(?:stamp|code)?|offset|at|ts|tc)?|(?:audio|abs)start|time(?:start|begin)|tstart|beginning|startzeit|beginn|anfang|debut|inicio||time(?:stamp|code)?s?|videotime|ts|tc|t0?|from|offset|(?:created|sent)at|when|clock|elapsed(?:time)?|datetime|zeit|zeitstempel|temps|tiempo|tijd',
  ],
  [
    'end',
    '(?:end|stop|finish)(?:time(?:stamp|code)?|offset|at|ts|tc)?|(?:audio|abs)end|timeend|tend|ende|endzeit|fin||to|t1|until|out|offset',
  ],
  ['duration', 'd?duration|dur|dauer|duree||length'],
  [
    'labels',
    '(?:persuasion|human|gold|true|manual|given)?(?:labels?|strateg(?:y|ies|ie|ien)|annotations?)\\d?||(?:cod(?:es?|ing)|tags?|categor(?:y|ies))\\d?',
  ],
  ['moves', 'givenmoves'],
  ['id', 'recid|(?:utterance|utt|line|record|segment)id||id'],
  ['game', 'game(?:id|title|name|no|number)?|ytid|egid|videoname'],
  ['tier', 'tier(?:name|id)?'],
  ['startRole', '(?:start|starting|initial)roles?||role'],
  ['endRole', '(?:end|ending|final)roles?'],
  ['votedFor', 'votedfor|vote'],
];

const PATTERNS = SPELLINGS.flatMap(([role, spellings]) =>
  spellings.split('||').map((names, rank) => ({ role, rank, pattern: new RegExp(`^(?:${names})$`) })),
);

function wordsOf(heading: string): string {
  const spaced = heading.slice(0, 80).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const plain = spaced.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

export interface Meaning {
  role: ColumnRole;
  /** 0 for a sure name, 1 for a possible one. */
  rank: number;
}

/** The roles that a heading could stand for, in any letter case and with any unit or note after it. */
export function meaningsOf(heading: string): Meaning[] {
  const words = wordsOf(heading);
  const strategy = strategyNamed(words.replace(/^(?:labels?|is|has|strategy|human|gold) /, ''));
  if (strategy) return [{ role: strategy, rank: 0 }];
  const spellings = [words, words.replace(UNIT, ''), wordsOf(heading.replace(/[([].*/s, ''))].map((one) =>
    one.replaceAll(' ', ''),
  );
  const found = PATTERNS.filter(({ pattern }) => spellings.some((spelling) => pattern.test(spelling)));
  const onlyUnit = /^(?:seconds|secs?|ms|milliseconds|(?:hh )?mm ss)$/.test(words);
  return onlyUnit ? [{ role: 'start', rank: 1 }] : found.map(({ role, rank }) => ({ role, rank }));
}

/** The first of the surest headings for a role. */
export function bestHeading(headings: readonly string[], wanted: ColumnRole): string | undefined {
  const withRank = (sure: number): string | undefined =>
    headings.find((heading) =>
      meaningsOf(heading).some(({ role, rank }) => role === wanted && rank === sure),
    );
  return withRank(0) ?? withRank(1);
}

export function unitInHeading(heading: string): TimeUnit | null {
  const words = ` ${wordsOf(heading)} `;
  if (/ (?:s|ss|secs?|seconds?|sekunden) /.test(words)) return 'seconds';
  if (/ (?:ms|msecs?|millis|milliseconds?) /.test(words)) return 'milliseconds';
  if (words.includes(' ticks ')) return 'ticks';
  return / (?:mins?|minutes?) /.test(words) ? 'minutes' : null;
}

/** A model's output is never taken for a person's labels. */
export function namesAModel(heading: string): boolean {
  return /\b(?:model|pred\w*|prob\w*|scores?|auto\w*|machine)\b/.test(wordsOf(heading));
}

/** Such a column holds short, repeated words, but no speakers. */
export function namesATag(heading: string): boolean {
  return /\b(?:condition|treatment|group|phase|session|round|team|language|mood|emotion|type|status)\b/.test(
    wordsOf(heading),
  );
}
