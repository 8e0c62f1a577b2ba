import { indexOfId, insertUtterance, reword, type Wording } from '../../analysis/edits';
import type { Game } from '../../game/game';
import type { OpenGame } from '../../session';
import { readTimeField, writeTimeField } from './time-field';

export type Fields = Record<keyof Wording, string>;

/** What is typed in the editor, over one line. However often it is written to the game, it is one undo step. */
export class Draft {
  readonly isNew: boolean;
  /** Whether something typed is not in the game yet. */
  pending = $state(false);
  #id = $state<string>();
  #typed = $state.raw<Partial<Fields>>({});
  /** The line and the game as this draft last left them. */
  #writtenLine = $state.raw<Wording>();
  #writtenGame: Game | undefined;
  readonly #previousId: string | undefined;

  /** `first` is the line at `index` or, without an id, a new one that is to go there. */
  constructor(
    private readonly open: OpenGame,
    private readonly firstIndex: number,
    private readonly first: Wording & { id?: string },
  ) {
    this.isNew = first.id === undefined;
    this.#id = first.id;
    this.#previousId = open.game.utterances[firstIndex - 1]?.id;
  }

  /** Unset for a new one that has not been written yet. */
  readonly line = $derived.by(() => this.open.game.utterances.find(({ id }) => id === this.#id));

  /** Where the line is, or will be. */
  readonly index = $derived.by(() => {
    const { game } = this.open;
    if (this.line) return game.utterances.indexOf(this.line);
    const afterPrevious = this.#previousId === undefined ? 0 : indexOfId(game, this.#previousId) + 1;
    return afterPrevious || Math.min(this.firstIndex, game.utterances.length);
  });

  /** What has been written stays as typed, a last space too, until something else changes the line. */
  readonly #changes = $derived(this.pending || this.line === this.#writtenLine ? this.#typed : {});

  readonly fields: Fields = $derived.by(() => {
    const { speaker, start, end, text } = this.line ?? this.first;
    const times = { start: writeTimeField(start), end: writeTimeField(end) };
    return { speaker: speaker ?? '', ...times, text, ...this.#changes };
  });

  type(field: keyof Fields, typed: string): void {
    this.#typed = { ...this.#changes, [field]: typed };
    this.pending = true;
  }

  /** Writes to the game, `then` in the same step. Returns why it was refused, or null. */
  write(then = (game: Game) => game): string | null {
    this.#typed = this.#changes;
    const refusal = this.#write(this.#typed, then);
    this.pending &&= refusal !== null;
    return refusal;
  }

  /** For when the user has turned elsewhere: writes what can be written, and says what could not. */
  keep(): string | null {
    const isBlank = !this.line && !this.fields.text.trim();
    const refusal = this.pending && !isBlank ? this.write() : null;
    if (refusal === null) return null;
    const { speaker, text } = this.#changes;
    const lost = this.#write({ speaker, text }) === null ? 'time' : 'utterance';
    return `The ${lost} was left as it was. ${refusal}`;
  }

  /** Takes back what it has written, unless other changes have followed. */
  takeBack(): void {
    if (this.open.game === this.#writtenGame) this.open.undo();
  }

  /** Only typed fields are written, so that a time keeps digits which its field does not show. */
  #write({ speaker, start, end, text }: Partial<Fields>, then = (game: Game) => game): string | null {
    const [before, line, { index }] = [this.open.game, this.line, this];
    const refusal = this.open.tryEdit((game) => {
      const change = {
        ...(speaker !== undefined && { speaker }),
        ...(start !== undefined && { start: readTimeField(start) }),
        ...(end !== undefined && { end: readTimeField(end) }),
        ...(text !== undefined && { text }),
      };
      // A line that was deleted meanwhile, as in another tab, comes back rather than lose what was typed.
      const { first } = this;
      const whole = {
        speaker: first.speaker,
        start: first.start,
        end: first.end,
        text: first.text,
        ...change,
      };
      return then(line ? reword(game, line.id, change) : insertUtterance(game, index, whole));
    });
    if (refusal !== null) return refusal;
    const { game } = this.open;
    this.#id = game.utterances[index]?.id;
    this.#writtenLine = game.utterances[index];
    if (game === before) return null;
    if (before === this.#writtenGame) {
      // This step and the last become one.
      this.open.undo();
      this.open.undo();
      this.open.edit(() => game);
    }
    this.#writtenGame = game;
    return null;
  }
}
