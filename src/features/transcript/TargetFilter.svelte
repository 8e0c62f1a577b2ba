<script lang="ts">
  import type { Player } from '../../game/game';
  import type { Filter } from './filter.svelte';

  let { filter, players }: { filter: Filter; players: readonly Player[] } = $props();

  $effect(() => {
    // The chosen player has been renamed, merged or removed.
    if (!players.some(({ name }) => name === filter.target)) filter.target = undefined;
  });
</script>

<select bind:value={filter.target} aria-label="Filter by target">
  <option value={undefined}>Aimed at anyone</option>
  {#each players as { name } (name)}<option value={name}>Aimed at {name}</option>{/each}
</select>

<style>
  select {
    max-width: 11rem;
    padding: 0.1rem 0.2rem;
    color: var(--ink);
    text-overflow: ellipsis;
  }
</style>
