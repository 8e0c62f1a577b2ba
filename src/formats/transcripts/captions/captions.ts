import type { Game } from '../../../game/game';
import type { Content, Report } from '../../reading';
import { parseClock } from '../../time';
import { gameOf, inTimeOrder, looksLikeTimeOfDay, spokenDrafts } from '../draft';
import { cleanName, isNameLine, isSpeakerLabel, nameSplitter, type SplitName } from '../names';
import { namesASound } from '../sounds';
import { readCues, type Cue, type Dialect } from './cues';
import { joinSentences, type Fragment } from './join-sentences';
import { plainText, voiceSpans } from './markup';
import { isOwnWebVtt, readOwnWebVtt } from './webvtt';

/** Teams cuts an utterance into cues with the ids `…/15-0`, `…/15-1`. */
const TEAMS_ID = /^(.*\/\d+|[\da-f-]{36})-\d+$/i;
const WEBEX_ID = /^\d+ "(.+)" \(\d+\)$/;
const TURN_MARK = /^(?:>>+|[-–—‐]+(?!\d))\s*/;
/** A longer step back is a second recording, which sorting would shuffle into the first. */
const LONGEST_STEP_BACK = 30;

/** Rolling captions show a line again in the next cues. This keeps only its first showing. */
function withoutRepeats(cues: Cue[], dialect: Dialect): Cue[] {
  const shown = cues.map(({ lines }) => lines.map((line) => plainText(line, dialect)));
  const overlaps = cues.map(({ start }, index) => {
    const [before, now = []] = [shown[index - 1]?.filter(Boolean).slice(-4) ?? [], shown[index]];
    if (start - (cues[index - 1]?.end ?? 0) > 1 || start === cues[index - 1]?.start) return 0;
    const from = before.findIndex((_, place) => before.slice(place).every((line, at) => line === now[at]));
    return from < 0 ? 0 : before.length - from;
  });
  const rolls = ({ start, end, lines }: Cue, index: number): boolean =>
    overlaps[index] !== 0 &&
    (end - start < 0.02 ||
      lines.some((line) => line.includes('<u>')) ||
      shown[index]?.filter(Boolean).length !== overlaps[index]);
  if (cues.filter(rolls).length < cues.length * 0.25) return cues;
  return cues.flatMap((cue, index) => {
    const isNew = shown[index]?.slice(overlaps[index]).some(Boolean);
    return isNew ? [{ ...cue, lines: cue.lines.slice(overlaps[index]) }] : [];
  });
}

/** One line of a cue, or the part of it after a mark that somebody else speaks. */
interface Run {
  voice: string | null;
  newTurn: boolean;
  text: string;
}

function runsOf({ id, speaker, lines }: Cue, dialect: Dialect): Run[] {
  const ofCue = speaker ?? WEBEX_ID.exec(id ?? '')?.[1] ?? null;
  return voiceSpans(lines.join('\n')).flatMap(({ voice, marked }) =>
    marked
      .split('\n')
      .map((line) => plainText(line, dialect))
      .flatMap((line) => line.split(line.startsWith('-') ? /(?<=[.?!]) (?=- ?\p{L})| (?=>>)/u : / (?=>>)/))
      .filter(Boolean)
      .map((text) => ({
        voice: voice ?? ofCue,
        newTurn: TURN_MARK.test(text),
        text: text.replace(TURN_MARK, ''),
      })),
  );
}

/** Older Teams documents give the name a line of its own, and Meet's captions put it in brackets there. */
function withNameLines(cues: Run[][], numbered: boolean): Run[][] {
  const names = cues.map(([first, second]) => {
    const name = first?.text.replace(/^[[(](.*)[\])]$/, '$1') ?? '';
    const isName = (isNameLine(name) && !namesASound(name)) || isSpeakerLabel(name);
    return second && !first?.voice && isName ? name : null;
  });
  const found = names.filter((name) => name !== null);
  const recur = new Set(found).size <= found.length * 0.75;
  const isUsual = found.length >= cues.length * 0.6 && (!numbered || recur);
  if (!isUsual && !(found.length > 0 && found.every(isSpeakerLabel))) return cues;
  return cues.map((runs, index) => {
    const lowerCased =
      !numbered && runs.length > 1 && /^[\p{L}\d_.@ ]{0,30}[\p{L}\d]$/u.test(runs[0]?.text ?? '');
    const voice =
      names[index] ?? (lowerCased && (runs[0]?.text.split(' ').length ?? 0) <= 2 ? runs[0]?.text : null);
    return voice ? runs.slice(1).map((run) => ({ ...run, voice })) : runs;
  });
}

function fragmentsOf(cue: Cue, runs: Run[], splitName: SplitName): Fragment[] {
  const { line, start, end, id, lines } = cue;
  const lastStamp = [...lines.join('').matchAll(/<(\d[\d:.]{4,20})>/g)].at(-1)?.[1];
  const timing = { line, start, end: end < start ? null : end, lastWordAt: parseClock(lastStamp ?? '') };
  const teamsKey = TEAMS_ID.exec(id ?? '')?.[1];
  const fragments: Fragment[] = [];
  for (const [place, { voice, newTurn, text }] of runs.entries()) {
    const prefix = voice === null ? splitName(text) : null;
    const open = fragments.at(-1);
    if (open && !newTurn && !prefix && voice === runs[place - 1]?.voice) {
      open.text += ` ${text}`;
      continue;
    }
    const speaker = voice ?? prefix?.name ?? null;
    const utteranceKey = teamsKey && `${teamsKey} ${speaker}`;
    // Rev's `<v ->` and whisper.cpp's `(speaker ?)` name nobody, but not the one before either.
    const isOther = newTurn || (speaker !== null && cleanName(speaker) === null);
    fragments.push({ ...timing, speaker, text: prefix?.rest ?? text, newTurn: isOther, utteranceKey });
  }
  return fragments.length > 0 ? fragments : [{ ...timing, speaker: null, text: '' }];
}

/** Otter and others name a speaker only when the speaker changes. */
function carrySpeakers(sentences: Fragment[], report: Report): void {
  const names = sentences.flatMap(({ speaker }) => speaker ?? []);
  const namesEveryTurn = sentences[0]?.speaker && names.length >= Math.max(2, sentences.length * 0.15);
  if (!namesEveryTurn || names.some((name, place) => name === names[place - 1])) return;
  sentences.forEach((sentence, index) => {
    const speaker = sentences[index - 1]?.speaker;
    if (sentence.speaker !== null || sentence.newTurn || !speaker) return;
    sentence.speaker = speaker;
    report.warnAt(sentence.line, 'carried', 'The caption names nobody, so it goes to the speaker before it.');
  });
}

const isNumbered = (cues: readonly Cue[], dialect: Dialect): boolean =>
  dialect !== 'SRT' || cues.some(({ id }) => id !== null);

/** For any format of captions. `dialect` says how the cues' lines are marked up. */
export function gameOfCues(title: string, inFileOrder: Cue[], dialect: Dialect, report: Report): Game {
  const restarts = inFileOrder.some(
    ({ start }, index) => (inFileOrder[index - 1]?.start ?? 0) - start > LONGEST_STEP_BACK,
  );
  const cues = withoutRepeats(restarts ? inFileOrder : inTimeOrder(inFileOrder), dialect);
  const numbered = isNumbered(cues, dialect);
  const runs = withNameLines(
    cues.map((cue) => runsOf(cue, dialect)),
    numbered,
  );
  const openings = runs.flatMap((ofCue) => ofCue.filter(({ newTurn }, place) => newTurn || place === 0));
  const splitName = nameSplitter(openings.map(({ text }) => text));
  const fragments = cues.flatMap((cue, index) => fragmentsOf(cue, runs[index] ?? [], splitName));
  const sentences = joinSentences(spokenDrafts(fragments, report));
  const diarised = sentences.some(({ speaker }) => speaker?.startsWith('SPEAKER_'));
  if (dialect !== 'WebVTT' && numbered && !diarised) carrySpeakers(sentences, report);
  const clock = !numbered && looksLikeTimeOfDay(sentences) ? 'time-of-day' : undefined;
  return gameOf(title, sentences, clock);
}

export function readCaptions(title: string, lines: string[], dialect: Dialect, report: Report): Content {
  const cues = readCues(lines, dialect, report);
  if (isOwnWebVtt(lines)) return { format: dialect, games: [readOwnWebVtt(title, lines, cues)] };
  const format = isNumbered(cues, dialect) ? dialect : 'Timed captions';
  return { format, games: [gameOfCues(title, cues, dialect, report)] };
}
