import { sum } from 'd3';
import { MOVE_KINDS, type Move, type MoveKind } from '../game/moves';
import { bootstrapAll, type Estimate } from '../metrics/bootstrap';
import { f1Of, type Confusion } from '../metrics/f1';

/** `targets` pools accuse, defend and vote. */
export type MoveScores = Record<MoveKind | 'targets', Estimate>;
type MovesByLine = readonly { moves?: readonly Move[] }[];

const TARGETED: MoveKind[] = ['accuse', 'defend', 'vote'];

/** A move whose players cannot be told has no right answer, and is left out. */
function keysOf(lines: MovesByLine, kind: MoveKind): Set<string> {
  const needed = kind === 'claim' ? 0 : kind === 'swap' ? 2 : 1;
  return new Set(
    lines.flatMap(({ moves = [] }, line) =>
      moves
        .filter((move) => move.kind === kind && move.players.length === needed)
        .map(({ players, role }) => JSON.stringify([line, role, players.toSorted()])),
    ),
  );
}

function confusionOf(labelled: MovesByLine, predicted: MovesByLine, kind: MoveKind): Confusion {
  const [truth, found] = [keysOf(labelled, kind), keysOf(predicted, kind)];
  const truePositives = [...found].filter((key) => truth.has(key)).length;
  return {
    truePositives,
    falsePositives: found.size - truePositives,
    falseNegatives: truth.size - truePositives,
  };
}

/** F1 in percent, where the line, the kind and the players or role must all be right. Both have a list for each game. */
export function evaluateMoves(
  labelled: readonly MovesByLine[],
  predicted: readonly MovesByLine[],
): MoveScores {
  const games = labelled.map((lines, game) =>
    MOVE_KINDS.map((kind) => ({ kind, ...confusionOf(lines, predicted[game] ?? [], kind) })),
  );
  return bootstrapAll(games, (sample) => {
    const scoreOf = (kinds: MoveKind[]): number => {
      const some = sample.flat().filter(({ kind }) => kinds.includes(kind));
      const total = (count: keyof Confusion): number => sum(some, (one) => one[count]);
      const pooled = {
        truePositives: total('truePositives'),
        falsePositives: total('falsePositives'),
        falseNegatives: total('falseNegatives'),
      };
      return 100 * f1Of(pooled);
    };
    const byKind = Object.fromEntries(MOVE_KINDS.map((kind) => [kind, scoreOf([kind])]));
    return { ...(byKind as Record<MoveKind, number>), targets: scoreOf(TARGETED) };
  });
}
