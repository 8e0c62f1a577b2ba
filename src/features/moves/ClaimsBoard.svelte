<script lang="ts">
  import type { BoardRow } from '../../analysis/claims/board';
  import PlayerName from '../../controls/PlayerName.svelte';
  import { OTHER_ROLE, phraseOf } from '../../game/move-wording';
  import { counted } from '../../game/wording';
  import { Spotlight, use } from '../../session';
  import Extent from './Extent.svelte';
  import { inOwnFrame } from './in-own-frame.svelte';
  import { MoveState } from './move-state.svelte';
  import PlayerClaims from './PlayerClaims.svelte';
  import TimeButton from './TimeButton.svelte';

  /** A misread file can have hundreds of speakers. */
  const MOST_ROWS = 20;
  const MOST_SWAPS = 6;
  const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

  const [spotlight, state] = [use(Spotlight), use(MoveState)];
  const board = inOwnFrame(
    () => state.board,
    () => state.open,
    { rows: [], contests: [], swaps: [] },
  );
  const { rows, contests, swaps } = $derived(board());
  const shown = $derived(
    rows.length > MOST_ROWS
      ? rows.filter(({ claims, ends }) => claims.length > 0 || ends).slice(0, MOST_ROWS)
      : rows,
  );
  const someMove = $derived(rows.some(({ ends }) => ends));

  function cardOf({ from, role }: NonNullable<BoardRow['ends']>): [card: string, source: string] {
    if (from === null) return ['', 'another’s card'];
    return role === undefined ? ['', `${from}’s card`] : [role ?? OTHER_ROLE, `from ${from}`];
  }
</script>

<section class="stack tight" aria-label="Claims">
  {#if state.obstacle}
    <p class="muted">{state.obstacle}</p>
  {:else}
    <Extent />
    {#key state.open}
      <table class="small">
        <thead class="muted">
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Claimed</th>
            {#if someMove}<th scope="col" class="ends">After swaps</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each shown as row (row.name)}
            <tr
              class={{ 'lit-up': spotlight.lit.includes(row.name) }}
              style:--player={state.colourOf(row.name)}
            >
              <th scope="row"><div class="name"><PlayerName name={row.name} /></div></th>
              <td><PlayerClaims {row} /></td>
              {#if someMove}
                <td class="ends">
                  {#if row.ends}
                    {const card = $derived(cardOf(row.ends))}
                    <div class="row card">
                      {#if card[0]}<b>{card[0]}</b>{/if}
                      <span class="one-line muted" title={card[1]}>{card[1]}</span>
                    </div>
                  {:else}
                    <span class="muted">own card</span>
                  {/if}
                </td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/key}
    <ul class="small notes">
      {#if shown.length < rows.length}
        <li class="muted">{shown.length} of {counted(rows.length, 'player')} are shown.</li>
      {/if}
      {#each contests as { role, cards, claimants } (role)}
        <li>
          <b class="caution">{claimants.length} claim {role}:</b>
          {listed(claimants.slice(0, MOST_ROWS))}. The box has {counted(cards, 'such card')}.
        </li>
      {/each}
      {#if swaps.length > MOST_SWAPS}
        <li class="muted">{counted(swaps.length - MOST_SWAPS, 'earlier swap')}, then:</li>
      {/if}
      {#each swaps.slice(-MOST_SWAPS) as swap (swap.players.join('\n'))}
        <li class={{ muted: swap.replaced }}>
          <TimeButton line={swap.line} />
          {swap.reporter ?? 'Someone'} reports:
          <span class={{ given: swap.given }}>
            {phraseOf({ kind: 'swap', players: swap.players, role: null })}
          </span>
          {#if swap.replaced}<b class="caution">(story changed since)</b>{/if}
        </li>
      {/each}
    </ul>
    <p class="muted small">
      {state.gap ?? 'As the model heard it; corrections are boxed.'} It does not say who is lying.
    </p>
  {/if}
</section>

<style>
  table {
    width: 100%;
  }
  th,
  td {
    padding: 0.08rem 0.4rem 0.08rem 0;
  }
  thead th {
    font-weight: 400;
  }
  th:first-child,
  .ends {
    width: 0;
    white-space: nowrap;
  }
  .name {
    max-width: min(6.5rem, 20vw);
  }
  .card {
    gap: 0 0.3em;
    width: max-content;
    max-width: min(6.5rem, 24vw);
  }
  .notes {
    overflow-wrap: anywhere;
  }
  .given {
    padding-inline: 0.3em;
    border: 1px solid var(--muted);
  }
</style>
