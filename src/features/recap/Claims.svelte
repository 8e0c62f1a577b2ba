<script lang="ts">
  import type { Player } from '../../game/game';
  import Name from './Name.svelte';
  import type { ClaimsRow } from './recap';

  let { players, claims }: { players: readonly Player[]; claims: readonly ClaimsRow[] } = $props();
  const anyCard = $derived(claims.some(({ startRole, endRole }) => startRole ?? endRole));
</script>

{#snippet card(role: string | null)}
  {#if role}<b><bdi>{role}</bdi></b>{:else}<span class="aside">unknown</span>{/if}
{/snippet}

<section>
  <h3>{anyCard ? 'Claims and true cards' : 'Claims'}</h3>
  <p class="aside">
    {anyCard
      ? 'Cards move in the night, so a player may not know their own.'
      : 'As the model heard them. The true cards were not given.'}
  </p>
  <table>
    <thead>
      <tr>
        <th scope="col">Player</th>
        <th scope="col">Claimed</th>
        {#if anyCard}<th scope="col">Dealt → final card</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each claims as { name, claimed, startRole, endRole } (name)}
        <tr>
          <th scope="row"><Name {players} of={name} /></th>
          <td>
            {#if claimed.length > 0}{claimed.join(', then ')}{:else}<span class="aside">none heard</span>{/if}
          </td>
          {#if anyCard}
            <td>
              {@render card(startRole)}
              {#if endRole !== startRole}→ {@render card(endRole)}{/if}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
