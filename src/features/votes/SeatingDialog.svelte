<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { Library, use } from '../../session';
  import { isSeated } from '../../votes/full/words';
  import { VoteState } from './vote-state.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const [library, votes] = [use(Library), use(VoteState)];
  const { game, players } = $derived(votes);

  function seat(place: number, name: string): void {
    library.current?.edit((edited) => {
      const from = edited.players.findIndex((player) => player.name === name);
      const [moving, displaced] = [edited.players[from], edited.players[place]];
      if (!moving || !displaced) return edited;
      return { ...edited, seated: true, players: edited.players.with(place, moving).with(from, displaced) };
    });
  }
</script>

<Dialog title="Seating" {onclose}>
  <p>“Vote left” names a player only if the seating is known. Each player has the next on their left.</p>
  {#each players as { name }, place (place)}
    <label class="row" data-undoable>
      Seat {place + 1}
      <select value={name} onchange={(event) => seat(place, event.currentTarget.value)}>
        {#each players as player (player.name)}<option value={player.name}>{player.name}</option>{/each}
      </select>
    </label>
  {/each}
  <label class="row" data-undoable>
    <input
      type="checkbox"
      checked={game !== null && isSeated(game)}
      onchange={({ currentTarget }) =>
        library.current?.edit((edited) => ({ ...edited, seated: currentTarget.checked }))}
    />
    This is how they sit
  </label>
</Dialog>
