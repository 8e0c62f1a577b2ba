import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPublishedSplit } from '../dataset/known-games';
import type { Split } from '../dataset/layout';
import type { ReadMoves } from '../game/analysis';
import type { Game } from '../game/game';
import { readNumberedMoves } from '../moves/numbered-moves';
import { PACKAGE_ROOT } from './paths';

/** The split's model-labelled moves; null for one that has none, or that is not as published. */
export function labelledMoves(split: Split, games: readonly Game[]): ReadMoves[][] | null {
  const path = join(PACKAGE_ROOT, 'models', 'training', 'moves', `${split.replace('/', '-')}.csv`);
  if (!existsSync(path) || !isPublishedSplit(split, games)) return null;
  return readNumberedMoves(readFileSync(path, 'utf8'), games);
}
