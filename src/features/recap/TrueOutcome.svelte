<script lang="ts">
  import { groups, sort } from 'd3';
  import type { Game } from '../../game/game';
  import { counted } from '../../game/wording';
  import { trueOutcomesOf } from '../../votes/verdict';
  import { winnersOf } from '../../votes/winners';
  import Name from './Name.svelte';

  /** For a game with at least one true vote. */
  let { game }: { game: Game } = $props();
  const { players } = $derived(game);
  const out = $derived(
    trueOutcomesOf(game)?.flatMap((one) => (one === 'nobody' ? [] : (players[one] ?? []))),
  );
  const winners = $derived(winnersOf(game));
  const votes = $derived(
    players.flatMap(({ name, votedFor }) => (votedFor === null ? [] : { name, votedFor })),
  );
  const ballots = $derived(
    sort(
      groups(votes, ({ votedFor }) => votedFor),
      ([, voters]) => -voters.length,
    ),
  );
</script>

<section class="card fact">
  <h3>What happened</h3>
  <p class="headline">
    {#if !out}
      {votes.length} of {counted(players.length, 'vote')} known
    {:else if out.length === 0}
      Nobody was voted out
    {:else}
      <Name {players} of={out.map(({ name }) => name)} />
      {out.length > 1 ? 'were' : 'was'} voted out
    {/if}
  </p>
  {#if out?.length === 1 && out[0]?.endRole}<p>holding the <b>{out[0].endRole}</b> card.</p>{/if}
  <ul>
    {#each ballots as [candidate, voters] (candidate)}
      <li>
        <b>{counted(voters.length, 'vote')}</b> for <Name {players} of={candidate} />
        <p class="aside">from <Name {players} of={voters.map(({ name }) => name)} /></p>
      </li>
    {/each}
  </ul>
  {#if winners}
    <p class="result">
      {#if winners.size > 0}<Name {players} of={[...winners]} />{:else}Nobody{/if} won, by One Night’s rules.
    </p>
  {/if}
</section>
