import { max, sum } from 'd3';
import { formatTime, layOutClock } from '../../game/clock';
import type { Game } from '../../game/game';
import type { Cut } from './cut-evening';
import { CLEAR_TURN, signsIn, talkCounter, turnMeasure, WINDOW, type Sign } from './signs';

/** Evidence enough for a cut. A restart needs a hint from the talk, because a camera starts a new file in mid-game. */
const ENOUGH = 3;
const WEIGHTS = { restart: 2.5, dusk: 3, dawn: 1.5, again: 1, talk: 0 };
/** In seconds. By day nobody is silent for as long as `endsAGame`. A night is, but seldom as `pastAnyNight`. */
const SILENCE = { endsAGame: 45, pastAnyNight: 120 };
/** A game has this many lines of play, or this share of its neighbour's. */
const LEAST_PLAY = { lines: 8, share: 0.25 };
/** A stretch is play if this share of its lines is. Below `few` lines of play, it takes the larger one. */
const PLAY_SHARE = { ofMany: 0.15, ofFew: 0.3, few: 5 };
/** Lines. So few are the banter of a night, or the last words of a day; more are chatter. */
const BANTER = 12;
const LAST_WORDS = 3;

const REASONS = {
  restart: 'the clock restarts',
  dusk: 'a night begins',
  dawn: 'a night ends',
  again: 'somebody calls for another game',
  talk: 'the talk turns from the vote to new claims',
};

/** Signs with no play between them, and the lines from the first to the last. */
interface Break {
  signs: Sign[];
  from: number;
  to: number;
}

function breaksIn(game: Game): Break[] {
  const [play, late] = [talkCounter(game.utterances, 'play'), talkCounter(game.utterances, 'late')];
  const { moments } = layOutClock(game);
  // Chatter names a role now and then too.
  const isPlay = (from: number, to: number): boolean =>
    play(from, to) >=
    Math.max(2, (to - from) * PLAY_SHARE.ofMany, Math.min(PLAY_SHARE.few, (to - from) * PLAY_SHARE.ofFew));
  // So does a narrator, between two orders.
  const areOfOneNight = (before: Sign | undefined, sign: Sign): boolean =>
    before !== undefined &&
    [before, sign].every(({ kind }) => kind === 'dusk' || kind === 'dawn') &&
    (moments[sign.at]?.time ?? 0) - (moments[before.at]?.time ?? 0) <= SILENCE.endsAGame &&
    late(before.at, sign.at) === 0;
  const breaks: Break[] = [{ signs: [], from: 0, to: 0 }];
  for (const sign of signsIn(game)) {
    const last = breaks.at(-1);
    if (last && (!isPlay(last.to, sign.at) || areOfOneNight(last.signs.at(-1), sign)))
      Object.assign(last, { to: sign.at }).signs.push(sign);
    else breaks.push({ signs: [sign], from: sign.at, to: sign.at });
  }
  const [last, end] = [breaks.at(-1), game.utterances.length];
  if (last && !isPlay(last.to, end)) last.to = end;
  else breaks.push({ signs: [], from: end, to: end });
  return breaks;
}

const longestSilence = (signs: readonly Sign[]): number => max(signs, ({ seconds }) => seconds) ?? 0;
const kindsOf = (signs: readonly Sign[]): (keyof typeof WEIGHTS)[] => [
  ...new Set(signs.flatMap(({ kind }) => (kind === 'silence' ? [] : kind))),
];

function evidenceOf({ signs }: Break, turn: number): number {
  const ofSilence = (sum(signs, ({ seconds }) => seconds) / SILENCE.endsAGame) * ENOUGH;
  const ofTalk = Math.max(0, (turn / CLEAR_TURN) * ENOUGH);
  return ofSilence + ofTalk + sum(kindsOf(signs), (kind) => WEIGHTS[kind]);
}

function reasonFor({ signs }: Break): string {
  const seconds = longestSilence(signs);
  const silence = seconds ? [`${formatTime(seconds)} of silence`] : [];
  return [...silence, ...kindsOf(signs).map((kind) => REASONS[kind])].join(', ');
}

const endsAGame = ({ kind, seconds }: Sign): boolean => kind === 'restart' || seconds >= SILENCE.endsAGame;

/** The line at which the game after a break begins: with its night, and the banter just before that. */
function beginningOf({ signs, from }: Break): number {
  const sure =
    signs.findLast(({ seconds }) => seconds >= SILENCE.pastAnyNight) ??
    signs.find(({ kind }) => kind === 'restart');
  const first = sure?.at ?? from;
  const later = signs.filter(({ at }) => at >= first);
  const dusk = later.find(({ kind }) => kind === 'dusk');
  const night = (dusk ?? later.at(-1))?.at ?? first;
  if ((sure || from === 0) && night - first <= (dusk ? BANTER : 2 * WINDOW)) return first;
  // Of two silences, the first ends the game before.
  const pauses = later.filter((sign) => endsAGame(sign) && sign.at <= night).slice(sure ? 0 : 1);
  const pause = pauses.find(({ at }) => night - at <= BANTER);
  return pause?.at ?? (dusk || night - first > BANTER ? night : first);
}

/** Where an evening's games begin, and the chatter between them. None for what seems to be one game. */
export function suggestCuts(game: Game): Cut[] {
  const lines = game.utterances;
  const [play, turnAt] = [talkCounter(lines, 'play'), turnMeasure(lines)];
  const [opening, ...inner] = breaksIn(game);
  const closing = inner.pop();
  if (!opening || !closing) return [];

  const chosen: Break[] = [];
  const weighed = inner.map((one, place) => {
    const room = Math.min(
      one.from - (inner[place - 1] ?? opening).to,
      (inner[place + 1] ?? closing).from - one.to,
    );
    const reach = Math.min(WINDOW, Math.ceil(room / 2));
    return { one, evidence: evidenceOf(one, turnAt(one.from, one.to, reach)) };
  });
  for (const { one, evidence } of weighed.sort((first, second) => second.evidence - first.evidence)) {
    if (evidence < ENOUGH) break;
    const place = chosen.findLastIndex(({ from }) => from < one.from) + 1;
    const [from, to] = [(chosen[place - 1] ?? opening).to, (chosen[place] ?? closing).from];
    const sides = [play(from, one.from), play(one.to, to)];
    const share = Math.max(...sides) * LEAST_PLAY.share;
    if (Math.min(...sides) >= Math.min(LEAST_PLAY.lines, share)) chosen.splice(place, 0, one);
  }
  if (chosen.length === 0) return [];

  const endBefore = ({ signs, from }: Break, next: number): number => {
    const pause = signs.find((sign) => endsAGame(sign) && sign.at <= next)?.at;
    let lastPlay = Math.min(from, next);
    while (lastPlay > 0 && play(lastPlay - 1, lastPlay) === 0) lastPlay--;
    return (pause ?? next) - lastPlay > WINDOW ? lastPlay + LAST_WORDS : (pause ?? next);
  };
  const cuts = [opening, ...chosen, closing].flatMap((one): Cut[] => {
    const begins = one === closing ? lines.length : beginningOf(one);
    const ends = one === opening ? 0 : endBefore(one, begins);
    return [
      ...(ends < begins ? [{ at: ends, isGame: false }] : []),
      { at: begins, isGame: true, reason: one === opening ? undefined : reasonFor(one) },
    ];
  });
  return cuts.slice(0, -1);
}
