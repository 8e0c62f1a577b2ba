<script lang="ts">
  import { isSeated } from '../../votes/full/cues';
  import Dialog from '../controls/Dialog.svelte';
  import { useLens } from '../state/lens.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const { library, votes } = useLens();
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
    <label class="row">
      Seat {place + 1}
      <select value={name} onchange={(event) => seat(place, event.currentTarget.value)}>
        {#each players as player (player.name)}<option value={player.name}>{player.name}</option>{/each}
      </select>
    </label>
  {/each}
  <label class="row">
    <input
      type="checkbox"
      checked={game !== null && isSeated(game)}
      onchange={({ currentTarget }) =>
        library.current?.edit((edited) => ({ ...edited, seated: currentTarget.checked }))}
    />
    This is how they sit
  </label>
</Dialog>
