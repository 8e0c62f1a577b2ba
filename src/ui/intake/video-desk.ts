import { counted } from '../../formats/reading';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import { pairVideos } from './pair-videos';

const NOTICE = 'intake-video';

/** The last video that came without a transcript and matched no game's name. */
interface Loose {
  video: File;
  /** The game that has it meanwhile, and the video that this game had before. */
  lentTo: OpenGame | null;
  displaced: File | null;
  /** Whether its transcript is probably still to come. */
  awaitsGame: boolean;
}

function stemOf({ name }: File): string {
  return name.replace(/\.\w+$/, '');
}

/** Decides which game each video belongs to, whichever of the two comes first. */
export class VideoDesk {
  #spare: File[] = [];
  #loose: Loose | null = null;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
  }

  /** For games that have just been read, before they are shown. Returns the videos that none of them took. */
  equip(games: readonly OpenGame[], videos: readonly File[]): File[] {
    const [first, loose] = [games[0], this.#loose];
    if (!first) return [...videos];
    this.#lens.notices.dismiss(NOTICE);
    const { waitingVideo } = this.#lens.library;
    const earlier = new Set([
      ...this.#spare,
      ...[waitingVideo, loose?.video].flatMap((video) => video ?? []),
    ]);
    for (const offered of [[...earlier], videos]) {
      for (const [open, video] of pairVideos(games, offered)) open.video = video;
    }
    const lone = videos.length === 1 ? videos[0] : videos.length === 0 && loose?.awaitsGame && loose.video;
    if (lone && !games.some(({ video }) => video === lone) && (videos.length === 1 || !first.video)) {
      first.video = lone;
      if (games.length > 1)
        this.#tell(`${lone.name} has the name of none of these games. It goes with the first.`);
    }

    const taken = new Set(games.map(({ video }) => video));
    if (loose && taken.has(loose.video)) this.#takeBack(loose);
    else if (loose && !first.video) this.#offer(loose, first);
    this.#loose = null;
    this.#spare = this.#spare.filter((video) => !taken.has(video));
    return videos.filter((video) => !taken.has(video));
  }

  /** Gives videos to games that are open already. With `hold`, a lone one waits for a transcript that is still to come. */
  place(videos: readonly File[], { alone, hold }: { alone: boolean; hold: boolean }): void {
    if (videos.length === 0) return;
    this.#lens.notices.dismiss(NOTICE);
    const pairs = this.#pairsFor(videos);
    for (const [open, video] of pairs) open.video = video;
    const taken = new Set(pairs.values());
    const left = videos.filter((video) => !taken.has(video));
    const lone = alone && videos.length === 1 ? videos[0] : undefined;
    const { library } = this.#lens;
    const [owner] = pairs.keys();

    if (lone && !owner) return this.#lend(lone, hold);
    // Another transcript of the same game may follow, and finds its video here.
    this.#spare = [
      ...this.#spare.filter(({ name }) => !videos.some((video) => video.name === name)),
      ...videos,
    ];
    if (lone && owner && !(library.current && pairs.has(library.current))) library.current = owner;
    if (left.length === 0) return;
    const names =
      left
        .slice(0, 3)
        .map(({ name }) => name)
        .join(', ') + (left.length > 3 ? ', …' : '');
    this.#tell(
      `No game is named like ${counted(left.length, 'video')}: ${names}. Open transcripts with the same names, or show a game and drop its video alone.`,
    );
  }

  /** A restored game knows its video's name, which counts for more than its own. */
  #pairsFor(videos: readonly File[]): Map<OpenGame, File> {
    const { library, keeping } = this.#lens;
    const awaited = library.games.flatMap((open) => {
      const video = videos.find(({ name }) => name === keeping.awaitedVideo(open));
      return video ? [[open, video] as const] : [];
    });
    return new Map([...pairVideos(library.games, videos), ...awaited]);
  }

  #lend(video: File, hold: boolean): void {
    const { library, keeping } = this.#lens;
    const { current } = library;
    if (!current) {
      library.waitingVideo = video;
    } else if (hold) {
      this.#loose = { video, lentTo: null, displaced: null, awaitsGame: true };
      this.#tell(`${video.name} waits for its transcript.`);
    } else {
      const displaced = current.video;
      // A video that takes the place of a broken one, or of one with its name, is a better copy of it.
      const replaces =
        displaced && (this.#lens.video.status === 'error' || stemOf(video).startsWith(stemOf(displaced)));
      const awaitsGame = displaced ? !replaces : keeping.awaitedVideo(current) !== null;
      this.#loose = { video, lentTo: current, displaced, awaitsGame };
      current.video = video;
    }
  }

  #takeBack({ video, lentTo, displaced }: Loose): void {
    if (lentTo?.video === video) lentTo.video = displaced;
  }

  #offer({ video }: Loose, open: OpenGame): void {
    const run = (): void => {
      open.video = video;
      this.#lens.notices.dismiss(NOTICE);
    };
    const action = { label: `Use ${video.name}`, run };
    this.#lens.notices.show({ key: NOTICE, level: 'info', text: 'This game has no video yet.', action });
  }

  #tell(text: string): void {
    this.#lens.notices.show({ key: NOTICE, level: 'info', text });
  }
}
