import { setMoves } from '../../analysis/edits';
import type { Game } from '../../game/game';
import { distinctMoves, keyOfMove } from '../../game/given-moves';
import { movesOf, type Move, type MoveKind } from '../../game/moves';
import type { Needs, OpenGame } from '../../session';

/** Corrects the moves of one line, and stays on it while the game plays on. */
export class MoveEditor {
  id = $state<string>();
  /** The move that is being filled in, and the game as that last left it. */
  #filling: { place: number; game: Game } | undefined;

  /** `apply` makes a change as a person's. */
  constructor(
    private readonly needs: Needs<'results'>,
    private readonly open: OpenGame,
    private readonly apply: (change: (game: Game) => Game) => void,
  ) {}

  readonly index = $derived.by(() => this.open.game.utterances.findIndex(({ id }) => id === this.id));
  readonly line = $derived.by(() => this.open.game.utterances[this.index]);
  /** A correction starts from the model's moves, since it is mostly one of them that is wrong. */
  readonly moves = $derived.by(() =>
    this.line ? distinctMoves(movesOf(this.line, this.needs.results.predictions[this.index])) : [],
  );

  goTo(id: string | undefined): void {
    this.id = id;
    this.finishMove();
  }

  /** Returns its place. It has no target or role yet. */
  add(kind: MoveKind): number {
    const blank = { kind, players: [], role: null };
    const place = this.placeOf(blank) ?? this.moves.length;
    this.finishMove();
    this.#write(this.moves.toSpliced(place, 1, blank), place);
    return place;
  }

  /** Until `finishMove`, changes to one move are one undo step, with its adding: keys pass over choices on their way. */
  change(place: number, move: Move): void {
    if (place < this.moves.length) this.#write(this.moves.with(place, move), place);
  }

  finishMove(): void {
    this.#filling = undefined;
  }

  remove(place: number): void {
    if (this.moves[place]) this.#write(this.moves.toSpliced(place, 1));
  }

  clear(): void {
    this.#write([]);
  }

  restore(): void {
    this.#write(undefined);
  }

  placeOf(move: Move): number | undefined {
    const place = this.moves.findIndex((one) => keyOfMove(one) === keyOfMove(move));
    return place < 0 ? undefined : place;
  }

  #write(moves: readonly Move[] | undefined, place?: number): void {
    const { id, open } = this;
    if (id === undefined) return;
    if (place !== undefined && this.#filling?.place === place && this.#filling.game === open.game)
      open.undo();
    const before = open.game;
    this.apply((game) => setMoves(game, id, moves));
    this.#filling = place === undefined || open.game === before ? undefined : { place, game: open.game };
  }
}
