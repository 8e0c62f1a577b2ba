import { saveFile } from '../../controls/save-file';
import { packResults } from '../../formats/carried-results';
import type { CarriedResults } from '../../game/carried-results';
import { analyseGames, type Job, type OpenGame, type Results } from '../../session';
import type { TextStage } from '../text';

/** The shown game's results, for a link or a file to carry. Undefined while a line has none. Reactive. */
export function resultsToCarry(text: TextStage, open: OpenGame): Promise<CarriedResults> | undefined {
  const [model, answers] = [text.shownModel, text.outputsOf(open)];
  const isWhole = answers.every((answer) => answer !== undefined);
  return model && isWhole ? packResults(open.game, model, answers) : undefined;
}

/** An analysis file that a page shows without loading a model. */
export async function saveWithResults(
  results: Results,
  text: TextStage,
  open: OpenGame,
  job: Job,
): Promise<void> {
  const analysis = await analyseGames(results, [open], job);
  const carried = await resultsToCarry(text, open);
  const games = analysis.games.map((game) => ({ ...game, results: carried }));
  const content = new Blob([JSON.stringify({ ...analysis, games })], { type: 'application/json' });
  saveFile(open.game.title, 'lens.json', content);
}
