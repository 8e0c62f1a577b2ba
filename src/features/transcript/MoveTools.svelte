<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { MOVE_NOUNS } from '../../game/move-wording';
  import { MOVE_KINDS, type MoveKind } from '../../game/moves';
  import { Keys, Playback, Results, shortcut, use } from '../../session';
  import type { Correcting } from './correcting.svelte';
  import MoveFields from './MoveFields.svelte';
  import UndoRedo from './UndoRedo.svelte';

  let { correcting }: { correcting: Correcting } = $props();
  const [keys, playback, results] = [use(Keys), use(Playback), use(Results)];
  const editor = $derived(correcting.moveEditor);
  const { line, moves } = $derived(editor);
  const isRead = $derived(results.predictions[editor.index]?.moves !== undefined);
  const players = $derived(correcting.open.game.players.map(({ name }) => name));
  let group: HTMLElement;

  // While nothing plays, only the user moves the selection.
  const selectedId = $derived(correcting.selected?.id);
  $effect(() => {
    const id = selectedId;
    untrack(() => playback.playing || editor.goTo(id));
  });

  const focusGroup = (): void => group.focus({ preventScroll: true });
  $effect(focusGroup);

  const focusedPlace = (): number =>
    Number(document.activeElement?.closest<HTMLElement>('[data-place]')?.dataset.place ?? moves.length - 1);

  function focusMove(place: number): void {
    flushSync();
    group.querySelector<HTMLElement>(`[data-place="${place}"] select`)?.focus();
  }

  const add = (kind: MoveKind): void => focusMove(editor.add(kind));

  /** The focus leaves first, since its field may go. */
  function withoutFields(change: () => void): void {
    focusGroup();
    change();
  }

  function remove(place: number): void {
    withoutFields(() => editor.remove(place));
  }

  $effect(() =>
    keys.add(
      ...MOVE_KINDS.map((kind, index) =>
        shortcut([String(index + 1)], `Add a move: ${MOVE_NOUNS[kind]}`, () => add(kind)),
      ),
      shortcut(['c'], 'Change a move’s target or role; Tab goes to the next', () => focusMove(0)),
      shortcut(['Delete', 'Backspace'], 'Remove the move in focus, or the last', () =>
        remove(focusedPlace()),
      ),
      shortcut(['0'], 'The utterance has no moves', () => withoutFields(() => editor.clear())),
      shortcut(['r'], 'Go back to the model’s moves', () => withoutFields(() => editor.restore())),
      shortcut(['Escape'], 'Leave a list of names or roles, then the moves', () =>
        correcting.toggleMoveTools(),
      ),
    ),
  );

  /** A list takes letters and digits to find a name, so it is left with Enter or Escape. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!(target instanceof HTMLSelectElement) || !['Enter', 'Escape', 'Delete'].includes(key)) return;
    event.preventDefault();
    const next = target.nextElementSibling;
    if (key === 'Delete') remove(focusedPlace());
    else if (key === 'Enter' && next instanceof HTMLSelectElement) next.focus();
    else withoutFields(() => editor.finishMove());
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="stack tight" role="group" aria-label="Correct moves" tabindex="-1" bind:this={group} {onkeydown}>
  {#if line}
    <p class="one-line muted" dir="auto"><b>{line.speaker ?? 'Unknown speaker'}:</b> {line.text}</p>
    <ul class="row" aria-label={line.givenMoves ? 'Corrected moves' : 'The model’s moves'}>
      {#each moves as move, place (place)}
        <MoveFields {editor} {move} {place} {players} onremove={() => remove(place)} />
      {:else}
        <li class="muted">
          {line.givenMoves
            ? 'No moves.'
            : isRead
              ? 'The model heard no moves.'
              : 'No moves from the model so far.'}
        </li>
      {/each}
    </ul>
    {#if players.length === 0}<p class="muted">A target must be a player: add them under Players.</p>{/if}
  {:else}
    <p class="muted">Choose an utterance.</p>
  {/if}
  <div class="row">
    {#each MOVE_KINDS as kind, index (kind)}
      <button
        disabled={!line}
        aria-keyshortcuts={String(index + 1)}
        title="Add this move"
        onclick={() => add(kind)}
      >
        <kbd aria-hidden="true">{index + 1}</kbd>
        {MOVE_NOUNS[kind]}
      </button>
    {/each}
    <button disabled={!line} aria-keyshortcuts="0" onclick={() => editor.clear()}>
      <kbd aria-hidden="true">0</kbd> No moves
    </button>
    <button
      disabled={!line?.givenMoves}
      aria-keyshortcuts="r"
      onclick={() => withoutFields(() => editor.restore())}
    >
      <u>R</u>estore the model’s
    </button>
    <UndoRedo open={correcting.open} travel={(direction) => correcting.travel(direction)} />
    <button title="Back to labels (M)" onclick={() => correcting.toggleMoveTools()}>Done</button>
  </div>
</div>

<style>
  div {
    outline: none;
  }
  ul {
    max-height: 5.5rem;
    padding: 3px;
    overflow-y: auto;
  }
</style>
