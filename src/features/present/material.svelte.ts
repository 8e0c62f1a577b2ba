import type { Mode } from '../../game/analysis';
import { textModeOf, type Needs, type Predictions } from '../../session';
import type { VideoStage } from '../video';
import type { TurningPointState, VoteState } from '../votes';
import type { Bookmarks } from './bookmarks.svelte';
import { endingOf, examplesOf, mostMovedLine, turnsToShow } from './picks';
import { forecastAfter } from './what-if';

export type MaterialNeeds = Needs<'library' | 'results'> & {
  bookmarks: Bookmarks;
  turningPoints: TurningPointState;
  video: VideoStage;
  votes: VoteState;
};

/** What the shown game gives the tour. None of it follows the playhead. */
export class Material {
  constructor(private readonly needs: MaterialNeeds) {}

  readonly game = $derived.by(() => this.needs.library.current?.game ?? null);
  readonly #ending = $derived(this.game ? endingOf(this.game) : 0);

  /** From text alone, so that an example stays while the video is still being read. */
  readonly fromText = $derived.by(() => this.predictionsIn(textModeOf(this.needs.results.mode)));
  /** Until then lines would be picked, and then replaced before the hall's eyes. */
  readonly analysed = $derived(
    this.fromText.length === this.game?.utterances.length && !this.fromText.includes(undefined),
  );
  readonly examples = $derived(this.game && this.analysed ? examplesOf(this.game, this.fromText) : null);

  /** The modes through which Figure 2 is built up. */
  readonly modes: Mode[] = $derived.by(() => {
    const seen = !this.needs.video.stage.lane.busy && this.needs.results.offers('context+video');
    const withVideo = seen && this.predictionsIn('context+video').some((one) => one && !one.mode);
    return withVideo ? ['base', 'context', 'context+video'] : ['base', 'context'];
  });

  readonly liveLine = $derived.by(() => {
    if (!this.game || !this.analysed) return undefined;
    return mostMovedLine(
      this.game,
      this.modes.map((mode) => this.predictionsIn(mode)),
    );
  });

  /** Null while they are being worked out. */
  readonly turns = $derived.by(() => {
    const { turningPoints, votes } = this.needs;
    if (!this.game || !votes.reader) return [];
    const { shifts } = turningPoints;
    return shifts && turnsToShow(this.game, shifts, (heard) => forecastAfter(votes, heard));
  });

  readonly earlyBookmarks = $derived.by(() =>
    this.needs.bookmarks.lines.filter((line) => line < this.#ending),
  );
  readonly lateBookmarks = $derived.by(() =>
    this.needs.bookmarks.lines.filter((line) => line >= this.#ending),
  );

  readonly hasVotes = $derived.by(() => this.needs.votes.reader !== null);
  readonly hasTruth = $derived.by(() => this.hasVotes && this.needs.votes.canReveal);

  predictionsIn(mode: Mode): Predictions {
    const { library, results } = this.needs;
    return library.current ? results.predictionsOf(library.current, { ...results.choices, mode }) : [];
  }
}
