<script lang="ts">
  import { percent } from '../../charts/marks';
  import { Playback, Results, use } from '../../session';
  import type { Forecast } from '../../votes/forecast';
  import { isSeated } from '../../votes/full/words';
  import { CALLED_FROM, callOf, hitsOf, nameOfOutcome, trueOutcomesOf } from '../../votes/verdict';
  import SeatingDialog from './SeatingDialog.svelte';
  import { VoteState } from './vote-state.svelte';

  let { forecast }: { forecast: Forecast } = $props();
  const [playback, results, votes] = [use(Playback), use(Results), use(VoteState)];
  const { game, players, heard } = $derived(votes);
  let seating = $state(false);

  const called = $derived(callOf(forecast.chances));
  const truth = $derived(game && trueOutcomesOf(game)?.map((outcome) => nameOfOutcome(outcome, players)));
  const { known, hits } = $derived(hitsOf(players, forecast.likeliest));
  const unread = $derived(heard < playback.heard || results.predictions.slice(0, heard).includes(undefined));
  const basis = $derived(
    `After ${heard} of ${game?.utterances.length} utterances${votes.fitted ? ', with your fit' : ''}${unread ? '; some are not yet analysed' : ''}.`,
  );
  const seatingMatters = $derived(
    votes.model === 'full' && votes.reader?.lines.slice(0, heard).some(({ circle }) => circle),
  );
</script>

<div class="verdict">
  <p>
    {#each called as { outcome, chance }, place (outcome)}
      {place ? ' and' : 'Most likely voted out:'}
      <strong>{nameOfOutcome(outcome, players)}</strong> ({percent(chance)})
    {:else}
      <strong title="No outcome has a chance of {percent(CALLED_FROM)}">
        Too {heard === game?.utterances.length ? 'close' : 'early'} to call
      </strong>
    {/each}
  </p>
  {#if votes.revealed && known > 0}
    <p role="status">
      <strong>{hits} of {known}</strong> right.
      {#if truth}Voted out: {truth.join(' and ')}{/if}
    </p>
  {/if}
  <p class="muted small">
    {basis}
    {#if votes.revealed && votes.fittedOnThisGame}<span class="caution">Fitted on this game.</span>{/if}
  </p>
  {#if game && seatingMatters}
    <button class="link small" onclick={() => (seating = true)}>
      They speak of voting left or right: {isSeated(game) ? 'check' : 'set'} the seating
    </button>
  {/if}
</div>

{#if seating}<SeatingDialog onclose={() => (seating = false)} />{/if}

<style>
  .verdict {
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
