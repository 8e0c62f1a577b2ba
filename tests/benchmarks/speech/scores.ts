import { max, range, rollups, sum } from 'd3';
import { alignWords } from '../../../src/analysis/hearing/align-words';
import { plainWords } from '../../../src/analysis/plain-words';
import type { Utterance } from '../../../src/game/game';
import { knownRole } from '../../../src/game/roles';

/** So many of so many, to be added up over recordings. */
export type Share = [part: number, whole: number];

export const wordsIn = (text: string): string[] => plainWords(text.replace(/-|\.{2,}/g, ' '));
const roleOf = (word = '') => knownRole(word.replace(/wolves$/, 'wolf').replace(/s$/, ''));

export function wordErrors(said: string[], heard: string[]): Share {
  let row = range(heard.length + 1);
  for (const [index, word] of said.entries()) {
    const next = [index + 1];
    for (const [at, other] of heard.entries())
      next.push(Math.min(next[at]! + 1, row[at + 1]! + 1, row[at]! + Number(word !== other)));
    row = next;
  }
  return [row.at(-1)!, said.length];
}

/** A role counts where it is heard in its place. */
export function roles(said: string[], heard: string[]): { found: Share; wrong: Share } {
  const right = alignWords(said, heard).filter(
    ([one, other]) => roleOf(said[one]) && roleOf(said[one]) === roleOf(heard[other]),
  ).length;
  const written = heard.filter((word) => roleOf(word)).length;
  return { found: [right, said.filter((word) => roleOf(word)).length], wrong: [written - right, written] };
}

type Speakers = [real: string | null, voice: string | null][];

/** The real speaker and the voice of each heard word that stands for a real one. */
export function speakersByWords(said: Utterance[], heard: Utterance[]): Speakers {
  const [real, ours] = [said, heard].map((lines) =>
    lines.flatMap(({ text, speaker }) => wordsIn(text).map((word) => ({ word, speaker }))),
  );
  return alignWords(
    real!.map(({ word }) => word),
    ours!.map(({ word }) => word),
  ).map(([one, other]) => [real![one]!.speaker, ours![other]!.speaker]);
}

/** The same for turns without words: a word's real speaker is the only one who talks at its time. */
export function speakersByTime(turns: Utterance[], heard: Utterance[]): Speakers {
  return heard.flatMap(({ text, start, end, speaker }) =>
    wordsIn(text).flatMap((_, place, { length }): Speakers => {
      const time = start! + ((end! - start!) * (place + 0.5)) / length;
      const [turn, another] = turns.filter((one) => one.start! <= time && time <= one.end!);
      return turn && !another ? [[turn.speaker, speaker]] : [];
    }),
  );
}

/** Under the best naming of the voices, one name to a voice. */
export function rightSpeakers(words: Speakers): Share {
  const counts = rollups(
    words,
    ({ length }) => length,
    ([real]) => real,
    ([, voice]) => voice,
  ).map(([, voices]) => voices);
  const best = (person: number, taken: unknown[]): number =>
    person === counts.length
      ? 0
      : Math.max(
          best(person + 1, taken),
          ...counts[person]!.filter(([voice]) => !taken.includes(voice)).map(
            ([voice, count]) => count + best(person + 1, [...taken, voice]),
          ),
        );
  return [best(0, []), words.length];
}

export function mostTalkative(words: Speakers): Share {
  return [
    max(
      rollups(
        words,
        ({ length }) => length,
        ([real]) => real,
      ),
      ([, count]) => count,
    ) ?? 0,
    words.length,
  ];
}

export function placedWithin(seconds: number, real: Utterance[], starts: number[]): Share {
  return [sum(real, ({ start }, index) => Number(Math.abs(starts[index]! - start!) <= seconds)), real.length];
}
