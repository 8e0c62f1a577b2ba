import type { Game } from '../../src/game/game';
import { inferPlayers } from '../../src/game/players';
import type { Strategy } from '../../src/game/strategy';

export type LabelledLine = [speaker: string | null, text: string, labels?: Strategy[]];

export function labelledGame(lines: LabelledLine[], more: Partial<Game> = {}): Game {
  const utterances = lines.map(([speaker, text, labels = null], index) => ({
    id: String(index + 1),
    speaker,
    start: index,
    end: null,
    text,
    labels,
  }));
  return { title: 'Made up', players: inferPlayers(utterances), utterances, ...more };
}
