import { untrack } from 'svelte';
import { BUNDLE_EXTENSION } from '../../formats/sharing/bundle-signature';
import { areOfOneEvening } from '../../game/game';
import { counted } from '../../game/wording';
import type { Needs, OpenGame, Playable, Recording } from '../../session';
import { pairVideos } from './pair-videos';

const NOTICE = 'intake-video';
const NAMES_SHOWN = 3;

/** A video that matched no name and went to the shown game, with what that game had before. */
interface Loan {
  video: Recording;
  game: OpenGame;
  displaced: OpenGame['attached'];
}

interface Offer {
  video: NonNullable<OpenGame['attached']>;
  open: OpenGame;
  /** Ends if the offer is taken. */
  loan: Loan | null;
}

/** The user's own files and the dataset's games, as against what came by a link or a bundle. */
function pairsByName({ fileName, game }: OpenGame): boolean {
  return fileName === null ? Boolean(game.origin) : !fileName.endsWith(`.${BUNDLE_EXTENSION}`);
}

/** Decides which game each dropped video belongs to, whichever of the two comes first. */
export class VideoDesk {
  /** By name, for transcripts that are still to come, such as a second labelling. */
  readonly #seen = new Map<string, Recording>();
  #loan: Loan | null = null;
  #offer = $state.raw<Offer | null>(null);
  /** Only while its game is open and has no video. */
  readonly #standingOffer = $derived.by(() => {
    const open = this.#offer?.open;
    return open && !open.attached && this.needs.library.games.includes(open) ? this.#offer : null;
  });

  constructor(private readonly needs: Needs<'library' | 'notices' | 'recordings'>) {
    const { notices, recordings } = needs;
    $effect(() => {
      if (!this.#standingOffer) return;
      const { video, open, loan } = this.#standingOffer;
      const run = (): void => {
        this.#offer = null;
        if (loan) this.#endLoan(loan);
        recordings.give(open, video);
      };
      const text = `“${untrack(() => open.game.title)}” has no video yet.`;
      return notices.show('intake-offer', 'info', text, { action: { label: `Use ${video.name}`, run } });
    });
  }

  /** For games that have just been read, before they are shown. Returns the videos that none of them took. */
  equip(games: readonly OpenGame[], videos: readonly Recording[]): Recording[] {
    const { library, notices, recordings } = this.needs;
    const [first, loan, { waiting }] = [games[0], this.#loan, recordings];
    const earlier = [...this.#seen.values()];
    for (const video of videos) this.#seen.set(video.name, video);
    if (!first) return [...videos];
    notices.dismiss(NOTICE);
    this.#loan = this.#offer = null;

    // A name says nothing of a new version of an open file, whose game may have another video by now.
    const held = new Set(library.games.flatMap(({ attached, fileName }) => (attached ? [fileName] : [])));
    const unknown = games.filter(({ attached, fileName }) => !attached && !held.has(fileName));
    const pairs = new Map<OpenGame, Playable>([
      ...pairVideos(unknown, earlier),
      ...pairVideos(games, videos),
    ]);
    const lone = videos.length === 1 ? videos[0] : videos.length === 0 && !pairs.has(first) && waiting;
    const isUnnamed = lone && ![...pairs.values()].includes(lone);
    if (isUnnamed) {
      const owners = games.filter((open) => open === first || areOfOneEvening(open.game, first.game));
      for (const open of owners) pairs.set(open, lone);
      if (games.length > owners.length)
        this.#tell(`${lone.name} has the name of none of these games. It goes with the first.`);
    }
    for (const [open, video] of pairs)
      recordings.give(open, video, { announce: Boolean(isUnnamed) && video === waiting });

    const taken = new Set(pairs.values());
    if (loan && taken.has(loan.video)) this.#endLoan(loan);
    const earlierEdition = library.games.findLast(
      ({ attached, fileName, game }) =>
        attached && (game.title === first.game.title || fileName === first.fileName),
    );
    const offered = loan?.video ?? earlierEdition?.attached;
    if (offered && ![...taken].some(({ id }) => id === offered.id))
      this.#offer = { video: offered, open: first, loan };
    return videos.filter((video) => !taken.has(video));
  }

  /** Gives videos to games that are open already. With `hold`, a lone one waits for a transcript that is still to come. */
  place(videos: readonly Recording[], { alone, hold }: { alone: boolean; hold: boolean }): void {
    const { library, notices, recordings } = this.needs;
    if (videos.length > 0) notices.dismiss(NOTICE);
    const named = pairVideos(library.games.filter(pairsByName), videos);
    const placed = videos.map((video) => ({ video, owners: this.#ownersOf(video, named) }));
    for (const { video, owners } of placed) for (const open of owners) recordings.give(open, video);

    const lone = alone && placed.length === 1 ? placed[0] : undefined;
    if (lone?.owners[0] && !lone.owners.some((open) => open === library.current))
      library.current = lone.owners[0];
    const left = placed.flatMap(({ video, owners }) => (owners.length ? [] : [video.name]));
    if (left.length === 0) return;
    if (lone) return this.#lend(lone.video, hold);
    const names = [...left.slice(0, NAMES_SHOWN), ...(left.length > NAMES_SHOWN ? ['…'] : [])].join(', ');
    this.#tell(
      `No game is named like ${counted(left.length, 'video')}: ${names}. Open transcripts with the same names, or show a game and drop its video alone.`,
    );
  }

  /** Content counts for more than a name, and a name displaces another video only where it fits one game. */
  #ownersOf(video: Recording, named: Map<OpenGame, Recording>): OpenGame[] {
    const namesakes = [...named.keys()].filter((open) => named.get(open) === video);
    const free = namesakes.filter(({ attached }) => !attached || attached.id === video.id);
    const offered = this.#standingOffer?.video.id === video.id ? [this.#standingOffer.open] : [];
    const owners = [...offered, ...this.needs.recordings.awaiting(video), ...free];
    return owners.length === 0 && namesakes.length === 1 ? namesakes : owners;
  }

  #lend(video: Recording, hold: boolean): void {
    const { library, recordings } = this.needs;
    const game = library.current;
    if (game && !hold) {
      this.#loan = game.attached?.id === video.id ? null : { video, game, displaced: game.attached };
      return recordings.give(game, video, { announce: true });
    }
    recordings.waiting = video;
    if (game) this.#tell(`${video.name} waits for its transcript.`);
  }

  #endLoan({ video, game, displaced }: Loan): void {
    if (game.recording === video) this.needs.recordings.give(game, displaced);
  }

  #tell(text: string): void {
    this.needs.notices.show(NOTICE, 'info', text);
  }
}
