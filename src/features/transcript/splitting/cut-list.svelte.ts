import type { Cut } from '../../../analysis/evening/cut-evening';

/** The cuts that the user is choosing. They stay in order, and the first is always at the first line. */
export class CutList {
  all: Cut[];

  constructor(
    suggested: Cut[],
    private readonly lines: number,
  ) {
    this.all = $state.raw(suggested.length > 0 ? suggested : [{ at: 0, isGame: true }]);
  }

  /** Where the stretch at this place ends. */
  endOf(place: number): number {
    return this.all[place + 1]?.at ?? this.lines;
  }

  /** Adds a cut before a line, or takes away the one that is there. */
  toggleAt(at: number): void {
    if (at <= 0 || at >= this.lines) return;
    const others = this.all.filter((cut) => cut.at !== at);
    this.all =
      others.length < this.all.length
        ? others
        : [...others, { at, isGame: true }].sort((one, other) => one.at - other.at);
  }

  /** As far towards `wanted` as its neighbours allow. Returns where it is now. */
  move(place: number, wanted: number): number {
    const [before, cut] = [this.all[place - 1], this.all[place]];
    if (!before || !cut) return 0;
    const at = Math.max(before.at + 1, Math.min(this.endOf(place) - 1, wanted));
    if (at !== cut.at) this.all = this.all.with(place, { at, isGame: cut.isGame });
    return at;
  }

  keep(place: number, isGame: boolean): void {
    this.all = this.all.map((cut, index) => (index === place ? { ...cut, isGame } : cut));
  }

  nameOf(place: number): string {
    const games = this.all.slice(0, place + 1).filter(({ isGame }) => isGame).length;
    return this.all[place]?.isGame ? `Game ${games}` : 'Left out';
  }
}
