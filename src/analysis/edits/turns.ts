import { sentenceStarts, wordCount } from '../../formats/transcripts/speech';
import type { Game, Utterance } from '../../game/game';
import { keepingOffsets } from './parts';
import { timeOfCharacter } from './utterances';

/** A turn of several sentences is long from this many words. */
const LONG_WORDS = 30;
/** Long turns are worth a word once they hold this share of the text, or one has this many words. */
const WORTH_A_WORD = { share: 0.25, words: 80 };

/** A person's labels and moves are of the whole turn, and nothing tells which sentence they meant. */
const isAnnotated = ({ labels, givenMoves }: Utterance): boolean => Boolean(labels ?? givenMoves);

function isLongTurn(text: string): boolean {
  return text.length > 2 * LONG_WORDS && wordCount(text) >= LONG_WORDS && /[.?!…]\W* \S/.test(text);
}

/** How many long turns could be split; 0 where they are too few to matter. */
export function countLongTurns({ utterances }: Game): number {
  const long = utterances.filter((line) => !line.turn && !isAnnotated(line) && isLongTurn(line.text));
  const lengthOf = (lines: Utterance[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const matters =
    lengthOf(long) >= lengthOf(utterances) * WORTH_A_WORD.share ||
    long.some(({ text }) => wordCount(text) >= WORTH_A_WORD.words);
  return matters ? long.length : 0;
}

export function countAnnotatedTurns({ utterances }: Game): number {
  return utterances.filter((line) => isAnnotated(line) && sentenceStarts(line.text).length > 1).length;
}

/** Makes an utterance of each sentence. The first keeps the turn's id, and all have it as their `turn`. */
export function splitTurns(game: Game): Game {
  const used = new Set(game.utterances.map(({ id }) => id));
  const utterances = game.utterances.flatMap((whole, index) => {
    const starts = isAnnotated(whole) ? [] : sentenceStarts(whole.text);
    if (starts.length < 2) return [whole];
    const times = starts.map((at) => timeOfCharacter(whole, game.utterances[index + 1], at));
    let count = 1;
    const unusedId = (): string => {
      while (used.has(`${whole.id}.${count}`)) count++;
      return `${whole.id}.${count++}`;
    };
    return starts.map((at, place): Utterance => ({
      ...whole,
      id: place === 0 ? whole.id : unusedId(),
      turn: whole.turn ?? whole.id,
      text: whole.text.slice(at, starts[place + 1]).trim(),
      start: place === 0 ? whole.start : (times[place] ?? null),
      end: whole.end === null ? null : (times[place + 1] ?? whole.end),
    }));
  });
  return utterances.length === game.utterances.length ? game : keepingOffsets(game, { ...game, utterances });
}
