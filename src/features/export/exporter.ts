import { saveFile } from '../../controls/save-file';
import type { ExportFormat } from '../../formats/exports';
import type { WriterApi } from '../../formats/writer.worker';
import type { SavedGames } from '../../game/analysis';
import { isAbort, messageOf } from '../../game/errors';
import { counted } from '../../game/wording';
import { WorkerBridge } from '../../runtime/bridge';
import {
  analyseGames,
  withoutPredictions,
  type Job,
  type Lane,
  type Needs,
  type OpenGame,
} from '../../session';

/** Saves games as files. It goes on after its dialog is closed, because many games can take minutes to analyse. */
export class Exporter {
  readonly lane: Lane;

  constructor(private readonly needs: Needs<'results' | 'scheduler'>) {
    this.lane = needs.scheduler.lane({ background: true });
  }

  /** Where the model fails, or with `atOnce`, the file holds the games and a person's labels alone. */
  save(
    games: readonly OpenGame[],
    format: ExportFormat,
    name: string,
    { atOnce = false, pseudonyms = false } = {},
  ): Promise<void> {
    const work = async (job: Job): Promise<string> => {
      let lacking = atOnce ? ' without predictions.' : '.';
      const alone = (error: unknown): SavedGames => {
        if (isAbort(error)) throw error;
        lacking = ` without predictions. ${messageOf(error)}`;
        return withoutPredictions(games);
      };
      const analysis = atOnce
        ? withoutPredictions(games)
        : await analyseGames(this.needs.results, games, job).catch(alone);
      const videoNames = games.map(({ recording }) => recording?.name);
      const tidy = { pseudonyms, fileNames: games.map(({ fileName }) => fileName) };
      const { extension, content, warning } = await new WorkerBridge<WriterApi>({
        stage: 'export',
        spawn: () =>
          new Worker(new URL('../../formats/writer.worker.ts', import.meta.url), { type: 'module' }),
      }).callOnce((remote) => remote.write(format, analysis, videoNames, tidy), job.signal);
      // A title can hold a name.
      const isTitled = games.length === 1 && !pseudonyms;
      saveFile(isTitled ? (games[0]?.game.title ?? '') : counted(games.length, 'game'), extension, content);
      return `${name} saved${lacking} ${warning ?? ''}`.trim();
    };
    // It need not wait behind an export that is waiting for the model.
    if (atOnce) this.lane.cancel();
    return this.lane.run({ label: 'Saving', failure: 'Nothing was saved.', work });
  }
}
