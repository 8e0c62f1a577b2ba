import type { ModelRecord } from '../../game/analysis';
import { withUniqueIds } from '../transcripts/draft';
import { gamesTable, playersTable, votesTable } from './game-tables';
import { gameIdOf, keyedGame, type TidyGame } from './keyed-game';
import { movesTable, utterancesTable } from './line-tables';
import { withPseudonyms } from './pseudonyms';
import { codebookOf, type TidyTable } from './table';

export interface TidyInput {
  games: readonly TidyGame[];
  model?: ModelRecord;
}

export interface TidyOptions {
  pseudonyms?: boolean;
  /** One for each game. */
  fileNames?: readonly (string | null)[];
  /** Which labels the vote models read. */
  voteLabels?: 'predicted' | 'given';
}

/** Games, players, utterances, moves, votes and their codebook. The ids are the same with pseudonyms as without. */
export function tidyTables(
  { games, model }: TidyInput,
  { pseudonyms, fileNames = [], voteLabels = 'predicted' }: TidyOptions = {},
): { tables: TidyTable[]; warning?: string } {
  const ids = withUniqueIds(games.map((game) => ({ id: gameIdOf(game) })));
  const shown = pseudonyms ? withPseudonyms(games) : { games, warning: undefined };
  const keyed = shown.games.map((game, at) =>
    keyedGame(ids[at]?.id ?? '', game, pseudonyms ? null : (fileNames[at] ?? null)),
  );
  const tables = [
    gamesTable(keyed, model, voteLabels),
    playersTable(keyed),
    utterancesTable(keyed),
    movesTable(keyed),
    votesTable(keyed),
  ];
  return { tables: [...tables, codebookOf(tables)], warning: shown.warning };
}
