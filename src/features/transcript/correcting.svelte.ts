import * as edits from '../../analysis/edits';
import { mostUncertain } from '../../analysis/uncertainty';
import type { Game, Utterance } from '../../game/game';
import { phraseOf } from '../../game/move-wording';
import type { Strategy } from '../../game/strategy';
import { counted } from '../../game/wording';
import type { Needs, OpenGame } from '../../session';
import { Draft } from './draft.svelte';
import type { Filter } from './filter.svelte';
import { MoveEditor } from './move-editor.svelte';

/** What the transcript's keys and buttons do to the selected utterance. */
export class Correcting {
  /** The bar under the transcript. The number keys set labels unless it is `speakers` or `moves`. */
  tools = $state<'labels' | 'speakers' | 'moves' | null>(null);
  draft = $state.raw<Draft | null>(null);
  /** Why the last action did nothing. */
  message = $state('');
  readonly moveEditor: MoveEditor;
  #passedOver: string[] = [];

  constructor(
    private readonly needs: Needs<'notices' | 'playback' | 'results'>,
    readonly open: OpenGame,
    private readonly filter: Filter,
  ) {
    this.moveEditor = new MoveEditor(needs, open, (change) => {
      filter.pinnedId = this.moveEditor.id;
      this.#apply(change);
    });
  }

  /** Never one that the filter hides: nothing changes out of sight. */
  readonly selected = $derived.by(() => {
    const { index } = this.needs.playback;
    return this.filter.listed.includes(index) ? this.open.game.utterances[index] : undefined;
  });

  readonly names = $derived.by(() => edits.namesIn(this.open.game));

  toggleLabel(strategy: Strategy): void {
    this.#change((game, id) => edits.toggleLabel(game, id, strategy));
  }

  toggleNoStrategy(): void {
    this.#change(edits.toggleNoStrategy);
  }

  accept(): void {
    const prediction = this.needs.results.predictions[this.needs.playback.index];
    if (prediction) this.#change((game, id) => edits.acceptLabels(game, id, prediction.strategies));
    else if (this.#target()) this.message = 'This utterance has no prediction yet.';
  }

  restoreLabels(): void {
    this.#apply((game) => edits.restoreLabels(game, this.open.unedited));
  }

  /** Asked again, it passes over those already visited, and starts afresh when none is left. */
  jumpToUncertain(): void {
    const { playback, results } = this.needs;
    const { utterances } = this.open.game;
    const unlabelled = this.filter.matches.filter((index) => utterances[index]?.labels === null);
    const unvisited = unlabelled.filter((index) => !this.#passedOver.includes(utterances[index]?.id ?? ''));
    if (!unvisited.length) this.#passedOver = [];
    const candidates = unvisited.length ? unvisited : unlabelled;
    const index = mostUncertain(candidates, results.predictions, results.thresholds);
    this.tools = 'labels';
    if (index === undefined) {
      this.message = unlabelled.length
        ? 'There are no predictions yet.'
        : 'Every listed utterance is labelled.';
      return;
    }
    this.message = '';
    this.#passedOver.push(utterances[index]?.id ?? '');
    playback.select(index);
  }

  /** Goes on to the next utterance, so that a whole game takes one key a line. */
  assignSpeaker(name: string | null): void {
    if (this.#change((game, id) => edits.setSpeaker(game, id, name))) this.filter.step(1);
  }

  toggleSpeakerTools(): void {
    this.tools = this.tools === 'speakers' ? 'labels' : 'speakers';
    if (this.tools !== 'speakers' || this.selected) return;
    const { matches } = this.filter;
    const first = matches.find((index) => this.open.game.utterances[index]?.speaker === null) ?? matches[0];
    if (first !== undefined) this.needs.playback.select(first);
  }

  toggleMoveTools(): void {
    this.leave();
    this.message = '';
    this.tools = this.tools === 'moves' ? 'labels' : 'moves';
    if (this.tools !== 'moves') return;
    this.needs.playback.pause();
    this.moveEditor.goTo(this.selected?.id);
  }

  /** A person's moves count for the whole of a joined utterance, so the user is told of any that they displace. */
  join(): void {
    const { notices, playback, results } = this.needs;
    const halves = this.open.game.utterances.slice(playback.index, playback.index + 2);
    const displaced = halves.flatMap(({ givenMoves }, half) =>
      givenMoves ? [] : (results.predictions[playback.index + half]?.moves ?? []).map(phraseOf),
    );
    if (!this.#change(edits.joinWithNext) || !displaced.length || !halves.some((one) => one.givenMoves))
      return;
    const text = `The joined utterance has your moves, and no longer the model’s “${displaced.join(', ')}”. Press M to add to them.`;
    notices.show('moves', 'info', text);
  }

  delete(): void {
    const { index } = this.needs.playback;
    if (this.#change(edits.deleteUtterance)) this.#select(index);
  }

  /** A click on a line ends the editing of another. The playhead's moving on does not. */
  choose(id: string): void {
    if (this.open.game.utterances[this.draft?.index ?? -1]?.id !== id) this.leave();
    this.needs.playback.select(edits.indexOfId(this.open.game, id));
    this.moveEditor.goTo(id);
  }

  edit(): void {
    this.leave();
    const utterance = this.#target();
    if (utterance) this.#begin(new Draft(this.open, this.needs.playback.index, utterance));
  }

  /** After the selected utterance, or first when the playhead is before them all. */
  insert(): void {
    this.leave();
    const after = this.open.game.utterances[this.needs.playback.index];
    const next = this.open.game.utterances[this.needs.playback.index + 1];
    const ends = after ? (after.end ?? after.start) : (next?.start ?? null);
    const start = ends === null ? null : Math.max(after?.start ?? 0, Math.min(ends, next?.start ?? ends));
    this.#begin(
      new Draft(this.open, this.needs.playback.index + 1, { speaker: null, start, end: null, text: '' }),
    );
  }

  /** With `splitAt`, the text is also split there, in the same step. */
  save(splitAt?: number): void {
    const { draft } = this;
    if (!draft) return;
    const { index, fields } = draft;
    const split = (game: Game): Game => {
      if (splitAt === undefined) return game;
      const { id = '', text } = game.utterances[index] ?? {};
      const trimmed = text === fields.text ? 0 : fields.text.search(/\S/);
      return edits.splitUtterance(game, id, Math.max(0, splitAt - trimmed));
    };
    if (!this.#attempt(() => draft.write(split))) return;
    this.draft = null;
    this.needs.notices.dismiss('edit');
    this.#select(splitAt === undefined ? index : index + 1);
  }

  /** Puts what is typed into the game, and leaves the editor open. */
  keep(): void {
    const { draft } = this;
    if (!draft?.pending) return;
    // A notice, because the editor may be going, or behind a dialog.
    if (this.#attempt(() => draft.keep())) this.needs.notices.dismiss('edit');
    else this.needs.notices.show('edit', 'warning', this.message);
    this.message = '';
  }

  leave(): void {
    this.keep();
    this.draft = null;
  }

  cancel(): void {
    this.draft?.takeBack();
    this.draft = null;
    this.message = '';
  }

  /** Undo or redo, and go to the utterance that changed. */
  travel(direction: 'undo' | 'redo'): void {
    this.leave();
    const before = this.open.game;
    this.open[direction]();
    this.needs.notices.dismiss('parts');
    this.needs.notices.dismiss('moves');
    this.message = '';
    const index = edits.firstDifference(before, this.open.game);
    if (index >= 0 && index !== this.needs.playback.index) this.#select(index);
  }

  #begin(draft: Draft): void {
    this.needs.playback.pause();
    this.message = '';
    this.draft = draft;
  }

  #select(wanted: number): void {
    const { utterances } = this.open.game;
    const index = Math.min(wanted, utterances.length - 1);
    this.filter.pinnedId = utterances[index]?.id;
    this.needs.playback.select(index);
  }

  #target(): Utterance | undefined {
    this.tools ??= 'labels';
    if (this.selected) this.filter.pinnedId = this.selected.id;
    else this.message = 'Choose an utterance first.';
    return this.selected;
  }

  #change(change: (game: Game, id: string) => Game): boolean {
    this.leave();
    const id = this.#target()?.id;
    return id !== undefined && this.#apply((game) => change(game, id));
  }

  #apply(change: (game: Game) => Game): boolean {
    return this.#attempt(() => this.open.tryEdit(change));
  }

  /** Shows why `edit` was refused, and tells of a part that it made or ended. */
  #attempt(edit: () => string | null): boolean {
    const before = this.open.clock.parts.length;
    this.message = edit() ?? '';
    const after = this.open.clock.parts.length;
    if (after !== before) {
      const cause =
        after > before
          ? 'A time that steps back begins a new part, with the same video offset. If it is mistyped, mend it or undo.'
          : 'Its clock restarts less often than before.';
      const text = `“${this.open.game.title}” now has ${counted(after, 'part')}. ${cause}`;
      this.needs.notices.show('parts', after > before ? 'warning' : 'info', text);
    }
    return this.message === '';
  }
}
