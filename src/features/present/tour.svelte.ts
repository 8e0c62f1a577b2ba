import { range } from 'd3';
import type { Needs } from '../../session';
import type { Material } from './material.svelte';
import { endingOf } from './picks';
import { SECTIONS, type SectionName } from './sections';
import { StoredList } from './stored-list.svelte';

export interface Step {
  section: SectionName;
  /** Its place in its section. */
  part: number;
}

const START: Step = { section: 'title', part: 0 };

const rankOf = (section: string): number => SECTIONS.findIndex(({ name }) => name === section);
const compare = (one: Step, other: Step): number =>
  rankOf(one.section) - rankOf(other.section) || one.part - other.part;

/** Where the talk is: at a step of the tour, or going through the game line by line. */
export class Tour {
  /** The sections that the speaker leaves out, in every game. */
  readonly skipped = new StoredList('werewolf-lens:skipped-steps:1');

  constructor(
    private readonly needs: Needs<'navigation' | 'playback'>,
    readonly material: Material,
  ) {}

  readonly #all: Step[] = $derived.by(() =>
    SECTIONS.flatMap(({ name, steps }) =>
      range(steps(this.material)).map((part) => ({ section: name, part })),
    ),
  );
  /** Those that a clicker goes through. */
  readonly steps = $derived(this.#all.filter(({ section }) => !this.skipped.has(section)));

  /** If the one that was asked for has dropped out, the nearest before it: a later one could be the reveal. */
  readonly step: Step = $derived.by(() => {
    const { section = 'title', part = 0 } = this.needs.navigation.step ?? {};
    const wanted = { section: section as SectionName, part };
    return this.#all.findLast((step) => compare(step, wanted) <= 0) ?? START;
  });
  readonly title = $derived(SECTIONS[rankOf(this.step.section)]?.title ?? '');
  /** Counted from 1. */
  readonly number = $derived(this.steps.filter((step) => compare(step, this.step) <= 0).length);

  /** A link that names a moment shows that moment. */
  readonly byLine = $derived.by(() => {
    const { navigation, playback } = this.needs;
    return navigation.step?.byLine ?? (navigation.cameWithGame && playback.place.time !== undefined);
  });

  go(step: Step): void {
    this.needs.navigation.step = { ...step, byLine: false };
  }

  /** To the next step or line, or with -1 to the one before. */
  advance(by: number): void {
    if (this.byLine) return this.needs.playback.step(by);
    const beyond = this.steps.filter((step) => compare(step, this.step) * by > 0);
    const step = beyond.at(by > 0 ? 0 : -1);
    if (step) this.go(step);
  }

  /** A playhead that was left in the ending while preparing would show it at the first key. */
  leaveEnding(): void {
    const [{ playback }, { game }] = [this.needs, this.material];
    if (game && !this.byLine && this.number <= 1 && playback.index >= endingOf(game)) playback.seek(0);
  }

  toggleLines(): void {
    const [{ navigation, playback }, byLine] = [this.needs, !this.byLine];
    navigation.step = { ...this.step, byLine };
    playback.pause();
    // Until the playhead first moves, the votes are those of the whole game.
    if (byLine && playback.place.time === undefined) playback.seek(0);
  }
}
