<script lang="ts">
  import { trulyVotedOut, type Forecast } from '../../votes/forecast';
  import { isSeated } from '../../votes/full/cues';
  import { useLens } from '../state/lens.svelte';
  import SeatingDialog from './SeatingDialog.svelte';

  let { forecast }: { forecast: Forecast } = $props();
  const lens = useLens();
  const { votes } = lens;
  const { game, players, heard } = $derived(votes);
  let seating = $state(false);

  const out = $derived(players[forecast.votedOut ?? -1]);
  const voters = $derived(players.filter(({ votedFor }) => votedFor !== null));
  const hits = $derived(voters.filter(({ name, votedFor }) => votes.predictedVoteOf(name) === votedFor));
  const unread = $derived(
    heard < lens.playback.heard || lens.results.predictions.slice(0, heard).includes(undefined),
  );
  const seatingMatters = $derived(
    votes.model === 'full' && heard > (votes.reader?.firstSeatingTalk ?? Infinity),
  );
</script>

<div class="verdict">
  <p>
    {#if out}Most likely voted out: <strong>{out.name}</strong>{:else}Nobody stands out yet{/if}
  </p>
  {#if game && votes.revealed && voters.length > 0}
    <p role="status">
      <strong>{hits.length} of {voters.length}</strong> right.
      {#if voters.length === players.length}Voted out: {trulyVotedOut(game).join(' and ') || 'nobody'}{/if}
    </p>
  {:else}
    <p class="muted small">
      After {heard} of {game?.utterances.length} utterances{unread ? '; some are not yet analysed' : ''}
    </p>
  {/if}
  {#if game && seatingMatters}
    <button class="quiet small" onclick={() => (seating = true)}>
      They speak of voting left or right: {isSeated(game) ? 'check' : 'set'} the seating
    </button>
  {/if}
</div>

{#if seating}<SeatingDialog onclose={() => (seating = false)} />{/if}

<style>
  .verdict {
    text-align: center;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 24px;
    padding: 0;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
