import type { Dataset, DatasetSource } from '../../dataset/dataset';
import { readSplits } from '../../dataset/dataset-client';
import { HUB_URL, originKey, SPLITS, type Split } from '../../dataset/layout';
import { LensError } from '../../game/errors';
import type { Game } from '../../game/game';
import { counted } from '../../game/wording';
import { OpenGame, type Job, type Lane, type Needs } from '../../session';
import { rememberSplit, sameContent, SPLIT_NAMES } from './splits';

/** Where the page reads the public dataset, for this visit, and the jobs that open its games and videos. */
export class DatasetAccess {
  /** The hub, a mirror or a folder. */
  source = $state.raw<DatasetSource>({ url: HUB_URL });
  readonly isHub = $derived('url' in this.source && this.source.url === HUB_URL);
  readonly place = $derived('url' in this.source ? new URL(this.source.url).host : 'the chosen folder');
  readonly opening: Lane;
  readonly fetchingVideo: Lane;

  constructor(private readonly needs: Needs<'library' | 'navigation' | 'recordings' | 'scheduler'>) {
    this.opening = needs.scheduler.lane({ background: true });
    this.fetchingVideo = needs.scheduler.lane({ background: true });
  }

  async connect(): Promise<Dataset> {
    return new (await import('../../dataset/dataset')).Dataset(this.source);
  }

  openGames(): Promise<void> {
    return this.opening.run({ label: 'Opening the dataset', work: (job) => this.#openGames(job) });
  }

  /** Gives the game its video, and shows it. */
  watch(open: OpenGame): Promise<void> {
    const { navigation, recordings } = this.needs;
    const work = async (job: Job): Promise<void> => {
      const file = await (await this.connect()).video(open.game, job.transfer());
      recordings.give(open, await recordings.open(file, job.signal));
      await navigation.showGame(open);
    };
    return this.fetchingVideo.run({ label: 'Downloading', work });
  }

  async #openGames(job: Job): Promise<string> {
    const { source, place } = this;
    const absent: string[] = [];
    let total = 0;
    for await (const { split, games } of readSplits(source, job.signal)) {
      job.report(job.order.label, (SPLITS.indexOf(split) + 1) / SPLITS.length);
      if (!games) absent.push(SPLIT_NAMES[split]);
      total += games?.length ?? 0;
      this.#add(games ?? [], split);
    }
    const lacking = absent.length ? ` This copy has no ${absent.join(' or ')} split.` : '';
    if (total) return `${counted(total, 'game')} from ${place}.${lacking}`;
    throw new LensError(
      `None of the dataset's splits is in ${place}. It should hold Youtube/split/train.json and the like.`,
    );
  }

  #add(games: readonly Game[], split: Split): void {
    const { library } = this.needs;
    const keyOf = ({ origin, title }: Game): string => (origin ? originKey(origin) : title);
    // A copy that came from a user's file is another labelling, and does not stand for the dataset's own.
    const own = library.games.filter(({ fileName }) => fileName === null);
    const present = own.map(({ game }) => keyOf(game));
    // Nor does one that came changed in a link: only a change made here is marked as a correction.
    const standsFor = (open: OpenGame, game: Game): boolean =>
      sameContent(open.game, game) || !sameContent(open.game, open.unedited);
    const ownCopyOf = (game: Game, key = keyOf(game)): OpenGame | undefined =>
      own.find((open, place) => present[place] === key && standsFor(open, game));
    const byTitle = new Intl.Collator('en', { numeric: true });
    const opened = games
      .toSorted((one, other) => byTitle.compare(one.title, other.title))
      .map((game) => ownCopyOf(game) ?? new OpenGame(game));
    for (const open of opened) rememberSplit(open, split);
    const added = opened.filter((open) => !own.includes(open));
    library.add(added, { show: false });
  }
}
