import { asCertain } from '../../src/analysis/analyse';
import { newPlayer, type Game } from '../../src/game/game';
import type { Strategy } from '../../src/game/strategy';

export type Line = [speaker: string | null, text: string, ...labels: Strategy[]];

export function gameOf(names: readonly string[], lines: readonly Line[]): Game {
  return {
    title: 'Made up',
    players: names.map(newPlayer),
    utterances: lines.map(([speaker, text, ...labels], index) => ({
      id: String(index + 1),
      speaker,
      start: index * 2,
      end: null,
      text,
      labels,
    })),
  };
}

export const labelsOf = ({ utterances }: Game) => utterances.map(({ labels }) => asCertain(labels ?? []));

/** The first three players turn on the last. */
export function pileOn(names: readonly string[]): Game {
  const [first, second, third, suspect] = [names[0]!, names[1]!, names[2]!, names.at(-1)!];
  return gameOf(names, [
    [first, 'I was the seer.', 'Identity Declaration'],
    [suspect, 'No, I was the seer.', 'Identity Declaration', 'Defense'],
    [first, `I think ${suspect} is a werewolf.`, 'Accusation'],
    [second, `I trust ${first}.`, 'Defense'],
    [third, `We should all vote for ${suspect}.`, 'Call for Action'],
    [suspect, `Then I'm voting for ${first}.`, 'Call for Action'],
  ]);
}
