import { indexOfId, insertUtterance, reword, type Wording } from '../../analysis/edits';
import type { Game } from '../../game/game';
import { readTimeField, writeTimeField } from './time-field';

type Fields = Record<keyof Wording, string>;

/** What is typed in the editor. It enters the game, and its undo history, in one step. */
export class Draft {
  readonly fields: Fields;
  readonly #before: Fields;

  /** `id` is the utterance to change or, for a new one, the one it follows: null to come first. */
  constructor(
    readonly id: string | null,
    readonly isNew: boolean,
    { speaker, start, end, text }: Wording,
  ) {
    this.#before = { speaker: speaker ?? '', start: writeTimeField(start), end: writeTimeField(end), text };
    this.fields = $state({ ...this.#before });
  }

  /** Where the utterance is, or will be. */
  indexIn(game: Game): number {
    return (this.id === null ? -1 : indexOfId(game, this.id)) + (this.isNew ? 1 : 0);
  }

  /** Only changed fields are written, so that a time keeps digits which its field does not show. */
  applyTo(game: Game): Game {
    const { fields } = this;
    const changed = (name: keyof Fields): boolean => this.isNew || fields[name] !== this.#before[name];
    const change: Partial<Wording> = {
      ...(changed('speaker') && { speaker: fields.speaker }),
      ...(changed('start') && { start: readTimeField(fields.start) }),
      ...(changed('end') && { end: readTimeField(fields.end) }),
      ...(changed('text') && { text: fields.text }),
    };
    if (!this.isNew && this.id !== null) return reword(game, this.id, change);
    return insertUtterance(game, this.indexIn(game), {
      speaker: null,
      start: null,
      end: null,
      text: '',
      ...change,
    });
  }

  /** For when the editor must close on times that cannot be read. */
  resetTimes(): void {
    Object.assign(this.fields, { start: this.#before.start, end: this.#before.end });
  }
}
