<script lang="ts">
  import { sort } from 'd3';
  import { percent } from '../../charts/marks';
  import type { Player } from '../../game/game';
  import { counted } from '../../game/wording';
  import type { Forecast } from '../../votes/forecast';
  import { callOf, hitsOf, nameOfOutcome } from '../../votes/verdict';
  import Name from './Name.svelte';

  const MOST_CHANCES = 3;

  let { players, forecast }: { players: readonly Player[]; forecast: Forecast } = $props();
  const called = $derived(callOf(forecast.chances).map(({ outcome }) => outcome));
  const likeliest = $derived(sort(forecast.chances, ({ chance }) => -chance).slice(0, MOST_CHANCES));
  const { known, hits } = $derived(hitsOf(players, forecast.likeliest));
</script>

<section class="card guess">
  <h3>What the model guessed</h3>
  <p class="headline">
    {#if called.length === 0}
      Too close to call
    {:else if called[0] === 'nobody'}
      Nobody would be voted out
    {:else}
      <Name {players} of={called.map((outcome) => nameOfOutcome(outcome, players))} /> would be voted out
    {/if}
  </p>
  <p class="aside">Chance of going out, alone or in a tie:</p>
  <ul class="chances">
    {#each likeliest as { outcome, chance } (outcome)}
      <li>
        <span>
          {#if outcome === 'nobody'}Nobody{:else}<Name {players} of={nameOfOutcome(outcome, players)} />{/if}
        </span>
        <span class="meter"><span style:width={percent(chance)}></span></span>
        <b>{percent(chance)}</b>
      </li>
    {/each}
  </ul>
  <p class="result">
    {#if known > 0}
      It got <b>{hits} of {counted(known, 'vote')}</b> right.
    {:else}
      Only a guess: the true votes were not given.
    {/if}
  </p>
</section>
