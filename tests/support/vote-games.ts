import { asCertain } from '../../src/analysis/analyse';
import type { Prediction } from '../../src/game/analysis';
import { newPlayer, type Game } from '../../src/game/game';
import type { MoveKind, PredictedMove } from '../../src/game/moves';
import type { Strategy } from '../../src/game/strategy';

export type Line = [speaker: string | null, text: string, ...read: (Strategy | PredictedMove)[]];

export interface MadeUp {
  game: Game;
  predictions: Prediction[];
}

export const move = (kind: MoveKind, ...players: string[]): PredictedMove => ({
  kind,
  players,
  role: null,
  probability: 1,
});
export const claim = (role: string): PredictedMove => ({ ...move('claim'), role });

/** The strategies are both labelled and predicted. A move under one half is doubtful. */
export function madeUp(names: readonly string[], lines: readonly Line[], more: Partial<Game> = {}): MadeUp {
  const utterances = lines.map(([speaker, text, ...read], index) => ({
    id: String(index + 1),
    speaker,
    start: index * 2,
    end: null,
    text,
    labels: read.filter((one) => typeof one === 'string'),
  }));
  const predictions = lines.map(([, , ...read], index) => {
    const moves = read.filter((one) => typeof one !== 'string');
    return {
      ...asCertain(utterances[index]!.labels),
      moves: moves.filter(({ probability }) => probability >= 0.5),
      doubtfulMoves: moves.filter(({ probability }) => probability < 0.5),
    };
  });
  return { game: { title: 'Made up', players: names.map(newPlayer), utterances, ...more }, predictions };
}

export const gameOf = (names: readonly string[], lines: readonly Line[]): Game => madeUp(names, lines).game;

/** The first three players turn on the last. */
export function pileOn(names: readonly string[]): MadeUp {
  const [first, second, third, suspect] = [names[0]!, names[1]!, names[2]!, names.at(-1)!];
  return madeUp(names, [
    [first, 'I was the seer.', 'Identity Declaration', claim('Seer')],
    [suspect, 'No, I was the seer.', 'Identity Declaration', 'Defense', claim('Seer')],
    [first, `I think ${suspect} is a werewolf.`, 'Accusation', move('accuse', suspect)],
    [second, `I trust ${first}.`, 'Defense', move('defend', first)],
    [third, `We should all vote for ${suspect}.`, 'Call for Action', move('vote', suspect)],
    [suspect, `Then I'm voting for ${first}.`, 'Call for Action', move('vote', first)],
  ]);
}
