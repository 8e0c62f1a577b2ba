<script lang="ts">
  import { MOVE_VERBS, OTHER_ROLE, phraseOf, UNTOLD_PLAYER } from '../../game/move-wording';
  import type { Move } from '../../game/moves';
  import { ROLES } from '../../game/roles';
  import type { MoveEditor } from './move-editor.svelte';

  interface Props {
    editor: MoveEditor;
    move: Move;
    place: number;
    players: readonly string[];
    onremove: () => void;
  }

  let { editor, move, place, players, onremove }: Props = $props();

  interface Field {
    label: string;
    value: string | undefined;
    unset: string;
    choices: readonly string[];
    /** The move as it would be with this choice. */
    with: (choice: string | undefined) => Move;
  }

  const playerField = (label: string, slot: number, barred: string | null | undefined): Field => ({
    label,
    value: move.players[slot],
    unset: UNTOLD_PLAYER,
    choices: players.filter((name) => name !== barred),
    with: (choice) => ({ ...move, players: move.players.toSpliced(slot, 1, ...(choice ? [choice] : [])) }),
  });

  const fields = $derived.by((): Field[] => {
    if (move.kind === 'claim') {
      const withRole = (role: string | undefined): Move => ({ ...move, role: role ?? null });
      return [
        { label: 'Role', value: move.role ?? undefined, unset: OTHER_ROLE, choices: ROLES, with: withRole },
      ];
    }
    if (move.kind !== 'swap') return [playerField('Target', 0, editor.line?.speaker)];
    return [
      playerField('First player', 0, move.players[1]),
      playerField('Second player', 1, move.players[0]),
    ];
  });

  /** Two like moves would become one, under the user's fingers. */
  const isTaken = (other: Move): boolean => (editor.placeOf(other) ?? place) !== place;
</script>

<li class="row" data-place={place}>
  {MOVE_VERBS[move.kind]}
  {#each fields as field, slot (slot)}
    {#if slot > 0}and{/if}
    <select
      aria-label="{field.label} of move {place + 1}, {move.kind}"
      bind:value={() => field.value ?? '', (choice) => editor.change(place, field.with(choice || undefined))}
    >
      <!-- In brackets, so that no name's first letter leads to it. -->
      <option value="" disabled={isTaken(field.with(undefined))}>({field.unset})</option>
      {#each field.choices as choice (choice)}
        <option value={choice} disabled={isTaken(field.with(choice))}>{choice}</option>
      {/each}
    </select>
  {/each}
  <button class="quiet" aria-label="Remove: {phraseOf(move)}" title="Remove (Delete)" onclick={onremove}>
    ✕
  </button>
</li>

<style>
  select {
    max-width: 9rem;
    margin-inline: 0.15rem;
    padding: 0.1rem 0.2rem;
    text-overflow: ellipsis;
  }
</style>
