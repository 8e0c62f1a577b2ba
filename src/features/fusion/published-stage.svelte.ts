import { SvelteMap } from 'svelte/reactivity';
import { featureFileName, type Source } from '../../dataset/layout';
import type { FeatureArchive } from '../../dataset/published-features';
import { messageOf } from '../../game/errors';
import type { Game } from '../../game/game';
import type { Transfer } from '../../runtime/download';
import { Stage, type Job, type Lane, type Needs, type OpenGame } from '../../session';
import type { Crops } from '../../video/features';
import type { DatasetAccess } from '../dataset';

export type PublishedNeeds = Needs<'library' | 'scheduler'> & { dataset: DatasetAccess };
type Rows = readonly (Crops | undefined)[];

/** The paper's features for the dataset's games. They are downloaded only when the user asks, and then kept by game. */
export class PublishedStage {
  readonly stage: Stage<{ rows: Rows; fault?: string } | null>;
  readonly fetching: Lane;
  readonly #archives = new SvelteMap<Source, FeatureArchive>();

  constructor(
    private readonly needs: PublishedNeeds,
    isWanted: (open: OpenGame) => boolean,
  ) {
    this.fetching = needs.scheduler.lane();
    this.stage = new Stage(needs, {
      label: 'Reading the paper’s features',
      inputsOf: (open) => {
        const { origin, utterances } = open.game;
        if (!origin || !isWanted(open)) return null;
        return [this.#archives.get(origin.source), utterances.map(({ id }) => id).join()];
      },
      run: ({ game }) => this.read(game),
    });
  }

  /** Has the archive at hand for this visit, from where the dataset is set to come from. */
  async open(source: Source, transfer: Transfer): Promise<void> {
    const dataset = await this.needs.dataset.connect();
    this.#archives.set(source, await dataset.publishedFeatures(source, transfer));
  }

  fetch(source: Source): Promise<void> {
    const work = (job: Job): Promise<void> => this.open(source, job.transfer());
    return this.fetching.run({ label: 'Downloading the paper’s features', work });
  }

  /** Null if neither the archive nor the game's own file is at hand. */
  async read(game: Game): Promise<{ rows: Rows; fault?: string } | null> {
    const { origin } = game;
    if (!origin) return null;
    const [{ featuresIn }, { cachedFeatures, cacheFeatures }] = await Promise.all([
      import('../../dataset/published-features'),
      import('../../storage/feature-cache'),
    ]);
    const [archive, key] = [this.#archives.get(origin.source), `published/${featureFileName(origin)}`];
    const [bytes] = archive ? [await archive(origin)] : await cachedFeatures([key]);
    if (bytes === undefined) return null;
    if (archive && bytes) await cacheFeatures([[key, bytes]]);
    try {
      return { rows: featuresIn(bytes, game) };
    } catch (error) {
      return { rows: [], fault: messageOf(error) };
    }
  }
}
