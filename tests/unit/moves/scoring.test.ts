import { expect, test } from 'vitest';
import { evaluateMoves } from '../../../src/analysis/move-evaluation';
import { newPlayer } from '../../../src/game/game';
import { readNumberedMoves } from '../../../src/moves/numbered-moves';
import { smallGame } from '../../support/small-game';

const game = { ...smallGame(), players: ['Ada', 'Ben', 'Cy'].map(newPlayer) };
const movesIn = (...rows: string[]) =>
  readNumberedMoves(['game,line,kind,player,second_player,role', ...rows].join('\n'), [game]);

test('a move is right only with its line, kind and target, and one without a target is left out', () => {
  const labelled = movesIn(
    '0,0,1,2,-1,-1',
    '0,1,1,0,-1,-1',
    '0,1,3,-1,-1,-1',
    '0,0,0,-1,-1,2',
    '0,1,5,2,0,-1',
  );
  const predicted = movesIn(
    '0,0,1,2,-1,-1',
    '0,1,1,1,-1,-1',
    '0,0,2,2,-1,-1',
    '0,0,0,-1,-1,3',
    '0,1,5,0,2,-1',
  );
  const { accuse, targets, claim, swap } = evaluateMoves(labelled, predicted);
  expect([accuse, targets, claim, swap].map(({ value }) => value)).toEqual([50, 40, 0, 100]);
});

test('a numbered move that fits no line is refused', () => {
  expect(() => movesIn('0,900,1,2,-1,-1')).toThrow('fits no line');
});
