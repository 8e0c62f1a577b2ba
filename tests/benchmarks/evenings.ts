// How well an evening's cuts are found: the dataset's games, joined five at a time and alone.
import { readFileSync } from 'node:fs';
import { range } from 'd3';
import { countLongTurns } from '../../src/analysis/edits/turns';
import { suggestCuts } from '../../src/analysis/evening/suggest-cuts';
import { readDatasetGames } from '../../src/formats/transcripts/dataset-json';
import { joinGames, type Joining } from '../support/evening';

/** A cut counts as found within this many lines of a game's first. */
const NEAR = 15;
const JOININGS: Record<string, Joining> = {
  'Silences and chatter': { silence: 150, chatter: 8 },
  'Short silences and chatter': { silence: 50, chatter: 8 },
  'Restarted clocks': { silence: 0, chatter: 0, restarts: true },
  'No silence between games': { silence: 0, chatter: 0 },
  'No silence anywhere, chatter': { silence: 0, chatter: 8, longestPause: 5 },
  'No silence anywhere': { silence: 0, chatter: 0, longestPause: 5 },
};

const split = process.argv[2] ?? 'val';
const games = ['Youtube', 'Ego4D'].flatMap((source) =>
  readDatasetGames(
    JSON.parse(readFileSync(`${process.env.WEREWOLF_DATASET}/${source}/split/${split}.json`, 'utf8')),
  ),
);

const rows = Object.entries(JOININGS).map(([name, joining]) => {
  const row = { name, cuts: 0, found: 0, exact: 0, false: 0, 'chatter kept': 0, 'game lines lost': 0 };
  for (const first of range(0, games.length - 1, 5)) {
    const { evening, starts } = joinGames(games.slice(first, first + 5), joining);
    const cuts = suggestCuts(evening);
    const suggested = cuts.filter(({ isGame }) => isGame).slice(1);
    const isFound = (within: number) => (start: number) =>
      suggested.some(({ at }) => Math.abs(at - start) <= within);
    const found = starts.slice(1).filter(isFound(NEAR)).length;
    row.cuts += starts.length - 1;
    row.found += found;
    row.exact += starts.slice(1).filter(isFound(0)).length;
    row.false += suggested.length - found;
    for (const [index, { id }] of evening.utterances.entries()) {
      const isKept = cuts.findLast(({ at }) => at <= index)?.isGame ?? true;
      if (isKept === id.startsWith('chatter')) row[isKept ? 'chatter kept' : 'game lines lost']++;
    }
  }
  return row;
});
console.table(rows);
const cut = games.filter((game) => suggestCuts(game).length > 0);
const unlabelled = games.map((game) => ({
  ...game,
  utterances: game.utterances.map((line) => ({ ...line, labels: null })),
}));
const lines = games.flatMap(({ utterances }) => utterances).length;
console.log(
  `Of ${games.length} single games (${lines} lines), ${cut.length} get a cut, and ${unlabelled.filter(countLongTurns).length} an offer to split turns.`,
);
