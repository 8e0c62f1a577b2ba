// A file can be read without a fault and still be misread. These are the marks of that.
import { greatest, sum } from 'd3';
import { layOutClock } from '../../game/clock';
import { speakersOf, type Game } from '../../game/game';
import { counted, whole } from '../../game/wording';
import { quote } from '../reading';
import { CLOCK } from '../time';
import { wordCount } from './speech';
import { mostlySingleWords } from './timed-words';

const MOST = { speakers: 20, hours: 8, wordsASecond: 15, lostShare: 0.3, wordsOfOneLine: 40 };
/** With fewer utterances or lost characters, a share says little. */
const FEWEST = { utterances: 5, words: 10, lost: 150 };

const NO_NAME = new RegExp(String.raw`^[\d\s.,:;#()[\]>-]+m?s?$|${CLOCK}`);
const TIME_IN_TEXT = new RegExp(String.raw`^\W{0,2}(?:${CLOCK}|\d+\.\d+s?\W+\d)|${CLOCK}[#\])]?$`);

type Check = (game: Game, words: number[]) => string | false;

const oneUtterance: Check = (_, words) => {
  const most = greatest(words) ?? 0;
  const isAll = words.length === 1 || (most > 4 * MOST.wordsOfOneLine && most > sum(words) * 0.8);
  return (
    most > MOST.wordsOfOneLine &&
    isAll &&
    `One utterance holds ${whole(most)} of its ${counted(sum(words), 'word')}: the turns were not told apart.`
  );
};

const singleWords: Check = ({ utterances }) =>
  utterances.length >= FEWEST.words &&
  mostlySingleWords(utterances.map(({ text }) => text)) &&
  'Nearly every utterance is a single word: the file may list words, or the text may be in another column.';

const oddSpeakers: Check = ({ utterances }) => {
  const speakers = speakersOf(utterances);
  const seldomAgain = speakers.length >= FEWEST.utterances && speakers.length >= utterances.length * 0.9;
  const odd = speakers.filter((name) => NO_NAME.test(name) || (seldomAgain && /^(?:Speaker )?\d/.test(name)));
  if (odd[0] && odd.length >= speakers.length / 2)
    return `Its speakers are numbers or times, such as ${quote(odd[0])}: something else was taken for their names.`;
  const areMany = speakers.length > MOST.speakers || (seldomAgain && speakers.length > MOST.speakers / 2);
  return (
    areMany &&
    `It has ${counted(speakers.length, 'speaker')}, such as ${quote(speakers.at(-1) ?? '')}: other words may have been taken for names.`
  );
};

const oddLength: Check = (game, words) => {
  const { moments, duration, timed } = layOutClock(game);
  const seconds = duration - (moments.find((_, index) => game.utterances[index]?.start !== null)?.time ?? 0);
  if (seconds > MOST.hours * 3600)
    return `It lasts ${counted(Math.round(seconds / 3600), 'hour')}: its times may be in another unit, or one may be mistyped.`;
  const isRushed =
    timed && !game.clock && words.length >= FEWEST.words && sum(words) / seconds > MOST.wordsASecond;
  return (
    isRushed &&
    `Its ${counted(sum(words), 'word')} take ${counted(Math.round(seconds), 'second')}: its times may be in another unit.`
  );
};

const timesInText: Check = ({ utterances }) => {
  const stamped = utterances.filter(({ text }) => TIME_IN_TEXT.test(text));
  const areMany = stamped.length >= Math.max(3, utterances.length / 2);
  return (
    areMany &&
    `Times are left in its text, as in ${quote(stamped[0]?.text ?? '')}: their layout is not known.`
  );
};

/** Why a reading looks wrong: each cause once, for the first game that has it. */
export function doubtsAbout(games: readonly Game[], lostCharacters: number, pasted = false): string[] {
  const words = games.map(({ utterances }) => utterances.map(({ text }) => wordCount(text)));
  // A pasted paragraph is one turn, and gets the offer to split it.
  const checks = [...(pasted ? [] : [oneUtterance]), singleWords, oddSpeakers, oddLength, timesInText];
  const doubts = checks.flatMap((check) => {
    for (const [place, game] of games.entries()) {
      const doubt = check(game, words[place] ?? []);
      if (doubt) return games.length > 1 ? `${quote(game.title)}: ${doubt}` : doubt;
    }
    return [];
  });
  const kept = sum(games, ({ utterances }) => sum(utterances, ({ text }) => text.length));
  const share = lostCharacters / (lostCharacters + kept);
  if (lostCharacters < FEWEST.lost || share < MOST.lostShare) return doubts;
  return [...doubts, `${Math.round(share * 100)}% of the file’s text is left out or removed.`];
}
