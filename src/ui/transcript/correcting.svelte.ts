import * as edits from '../../analysis/edits';
import { mostUncertain } from '../../analysis/uncertainty';
import type { Game, Utterance } from '../../game/game';
import type { Strategy } from '../../game/strategy';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import { applyEdit } from './apply-edit';
import { Draft } from './draft.svelte';
import type { Filter } from './filter.svelte';

/** What the transcript's keys and buttons do to the selected utterance. */
export class Correcting {
  /** The bar under the transcript. The number keys set labels unless it is `speakers`. */
  tools = $state<'labels' | 'speakers' | null>(null);
  draft = $state.raw<Draft | null>(null);
  /** Why the last action did nothing. */
  message = $state('');
  #passedOver: string[] = [];
  readonly #lens: Lens;
  readonly #filter: Filter;

  constructor(
    lens: Lens,
    readonly open: OpenGame,
    filter: Filter,
  ) {
    this.#lens = lens;
    this.#filter = filter;
  }

  /** Never one that the filter hides: nothing changes out of sight. */
  readonly selected = $derived.by(() => {
    const { index } = this.#lens.playback;
    return this.#filter.listed.includes(index) ? this.open.game.utterances[index] : undefined;
  });

  readonly names = $derived.by(() => edits.namesIn(this.open.game));

  toggleLabel(strategy: Strategy): void {
    this.#change((game, id) => edits.toggleLabel(game, id, strategy));
  }

  toggleNoStrategy(): void {
    this.#change(edits.toggleNoStrategy);
  }

  accept(): void {
    const prediction = this.#lens.results.predictions[this.#lens.playback.index];
    if (prediction) this.#change((game, id) => edits.setLabels(game, id, prediction.strategies));
    else if (this.#target()) this.message = 'This utterance has no prediction yet.';
  }

  /** Asked again, it passes over those already visited, and starts afresh when none is left. */
  jumpToUncertain(): void {
    const { playback, results } = this.#lens;
    const { utterances } = this.open.game;
    const unlabelled = this.#filter.matches.filter((index) => utterances[index]?.labels === null);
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
    if (this.#change((game, id) => edits.setSpeaker(game, id, name))) this.#filter.step(1);
  }

  toggleSpeakerTools(): void {
    this.tools = this.tools === 'speakers' ? 'labels' : 'speakers';
    if (this.tools !== 'speakers' || this.selected) return;
    const { matches } = this.#filter;
    const first = matches.find((index) => this.open.game.utterances[index]?.speaker === null) ?? matches[0];
    if (first !== undefined) this.#lens.playback.select(first);
  }

  join(): void {
    this.#change(edits.joinWithNext);
  }

  delete(): void {
    const { index } = this.#lens.playback;
    if (this.#change(edits.deleteUtterance)) this.#select(index);
  }

  edit(): void {
    const utterance = this.#target();
    if (utterance) this.#begin(new Draft(utterance.id, false, utterance));
  }

  /** After the selected utterance, or first when the playhead is before them all. */
  insert(): void {
    const after = this.open.game.utterances[this.#lens.playback.index];
    const next = this.open.game.utterances[this.#lens.playback.index + 1];
    const ends = after ? (after.end ?? after.start) : (next?.start ?? null);
    const start = ends === null ? null : Math.max(after?.start ?? 0, Math.min(ends, next?.start ?? ends));
    this.#begin(new Draft(after?.id ?? null, true, { speaker: null, start, end: null, text: '' }));
  }

  /** With `splitAt`, the text is also split there, in the same step. Says whether the draft was taken. */
  save(splitAt?: number): boolean {
    const { draft } = this;
    if (!draft) return true;
    const index = draft.indexIn(this.open.game);
    const taken = this.#apply((game) => {
      const changed = draft.applyTo(game);
      const { id = '', text } = changed.utterances[index] ?? {};
      if (splitAt === undefined) return changed;
      const trimmed = text === draft.fields.text ? 0 : draft.fields.text.search(/\S/);
      return edits.splitUtterance(changed, id, Math.max(0, splitAt - trimmed));
    });
    if (!taken) return false;
    this.draft = null;
    this.#select(splitAt === undefined ? index : index + 1);
    return true;
  }

  /** Saves what can be saved of the draft, for when the user has moved on. */
  leave(): void {
    const { draft } = this;
    if (!draft) return;
    this.draft = null;
    if (draft.isNew && !draft.fields.text.trim()) return;
    const problem = applyEdit(this.open, (game) => draft.applyTo(game));
    if (problem === null) return;
    draft.resetTimes();
    const lost = applyEdit(this.open, (game) => draft.applyTo(game)) === null ? 'time' : 'utterance';
    this.#lens.notices.show({
      key: 'edit',
      level: 'warning',
      text: `The ${lost} was left as it was. ${problem}`,
    });
  }

  cancel(): void {
    this.draft = null;
    this.message = '';
  }

  /** Undo or redo, and go to the utterance that changed. */
  travel(direction: 'undo' | 'redo'): void {
    this.leave();
    const before = this.open.game;
    this.open[direction]();
    this.message = '';
    const index = edits.firstDifference(before, this.open.game);
    if (index >= 0 && index !== this.#lens.playback.index) this.#select(index);
  }

  #begin(draft: Draft): void {
    this.leave();
    this.#lens.playback.pause();
    this.message = '';
    this.draft = draft;
  }

  #select(wanted: number): void {
    const { utterances } = this.open.game;
    const index = Math.min(wanted, utterances.length - 1);
    this.#filter.pinnedId = utterances[index]?.id;
    this.#lens.playback.select(index);
  }

  #target(): Utterance | undefined {
    this.tools ??= 'labels';
    if (this.selected) this.#filter.pinnedId = this.selected.id;
    else this.message = 'Choose an utterance first.';
    return this.selected;
  }

  #change(change: (game: Game, id: string) => Game): boolean {
    this.leave();
    const id = this.#target()?.id;
    return id !== undefined && this.#apply((game) => change(game, id));
  }

  #apply(change: (game: Game) => Game): boolean {
    this.message = applyEdit(this.open, change) ?? '';
    return this.message === '';
  }
}
