<script lang="ts">
  import { greatest } from 'd3';
  import { percent } from '../../../charts/marks';
  import { playerColour } from '../../../charts/palette';
  import { use } from '../../../session';
  import { callOf, hitsOf, nameOfOutcome, trueOutcomesOf, type Outcome } from '../../../votes/verdict';
  import { teamOf, winnersOf } from '../../../votes/winners';
  import { VoteState } from '../../votes';
  import Slide from '../Slide.svelte';
  import VoteRing from '../VoteRing.svelte';
  import { forecastAfter } from '../what-if';

  /** First the model's guess, and at the next click the truth. */
  let { revealed }: { revealed: boolean } = $props();
  const votes = use(VoteState);
  const { game, players } = $derived(votes);
  const forecast = $derived(forecastAfter(votes, votes.read));
  const likeliest = $derived(greatest(forecast?.chances ?? [], ({ chance }) => chance));
  const truth = $derived(game && trueOutcomesOf(game));
  const { known, hits } = $derived(hitsOf(players, forecast?.likeliest ?? []));
  const teams = $derived.by(() => {
    const winners = game && winnersOf(game);
    return new Set(players.filter(({ name }) => winners?.has(name)).map(({ endRole }) => teamOf(endRole)));
  });
  const [only] = $derived(truth?.length === 1 ? truth : []);
  const card = $derived(typeof only === 'number' ? players[only]?.endRole : null);
</script>

{#snippet names(outcomes: Outcome[])}
  {#each outcomes as outcome (outcome)}
    {const name = $derived(nameOfOutcome(outcome, players))}
    <p
      class={['one-line', outcomes.length > 1 || name.length > 12 ? 'large' : 'huge']}
      style:color={playerColour(outcome === 'nobody' ? -1 : outcome)}
    >
      <b>{name}</b>
    </p>
  {/each}
{/snippet}

<Slide title={revealed ? 'The reveal' : 'The reveal: first, the model’s guess'}>
  {#if forecast && likeliest}
    <div class="columns">
      <VoteRing {forecast} {revealed} />
      <div class="stack middle">
        {#if revealed}
          {#if truth}
            <div>
              <p class="muted">Voted out</p>
              {@render names(truth)}
              {#if card}<p class="large">with the {card} card</p>{/if}
            </div>
          {/if}
          {#if teams.size > 0}<p class="large">The {[...teams].join(' and ')} side wins.</p>{/if}
          {#if known > 0}
            <p class="ruled">The model had <b>{hits} of {known}</b> votes right.</p>
            <p class="muted">✓ a hit, ✗ a miss. A dashed arrow is the true vote.</p>
            {#if votes.fittedOnThisGame}<p class="caution">It was fitted on this game.</p>{/if}
          {:else}
            <p class="large">These were the cards. This game’s votes are not known.</p>
          {/if}
        {:else}
          <div>
            <p class="muted">Most likely voted out</p>
            {@render names([likeliest.outcome])}
            <p class="large">
              {percent(likeliest.chance)}{callOf(forecast.chances).length > 0 ? '' : ': too close to call'}
            </p>
          </div>
          <p class="muted ruled">An arrow is a vote, as thick as it is likely.</p>
          {#if !votes.canReveal}<p class="muted">This game’s true votes are not known.</p>{/if}
        {/if}
      </div>
    </div>
  {/if}
</Slide>

<style>
  .columns {
    --columns: minmax(0, 1fr) 18rem;
  }
</style>
