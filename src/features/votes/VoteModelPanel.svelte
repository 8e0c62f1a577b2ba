<script lang="ts">
  import type { Pair } from '../../charts/vote-graph';
  import InTurn from '../../controls/InTurn.svelte';
  import { use } from '../../session';
  import { VoteState } from './vote-state.svelte';
  import VoteFitting from './VoteFitting.svelte';
  import WeightsChart from './WeightsChart.svelte';

  const votes = use(VoteState);
  const NOBODY = -1;
  let showRoles = $state(false);
  // Half a pair stays here until its other half is chosen.
  let chosen: Pair = $derived(votes.selected ?? { voter: NOBODY, candidate: NOBODY });

  function choose(part: keyof Pair, player: number): void {
    const pair = { ...chosen, [part]: player };
    votes.select(pair);
    if (player !== NOBODY) chosen = pair;
  }
</script>

<section class="stack" aria-label="Vote models">
  <div class="row">
    {#if votes.reader}
      {#each [['voter', 'Voter'], ['candidate', 'Candidate']] as const as [part, label] (part)}
        <label class="row small">
          {label}
          <select
            aria-label={label}
            value={chosen[part]}
            onchange={(event) => choose(part, Number(event.currentTarget.value))}
          >
            <option value={NOBODY}>Anyone</option>
            {#each votes.players as { name }, index (name)}<option value={index}>{name}</option>{/each}
          </select>
        </label>
      {/each}
    {/if}
    <p class="muted small">
      {#if votes.selected}
        Each line is a weight times this pair’s value, after {votes.heard} utterances.
      {:else}
        Hover or focus a line for its weight.{votes.reader ? ' Choose a pair to see what it adds.' : ''}
      {/if}
    </p>
  </div>
  <div class="figures">
    <div>
      <WeightsChart
        model="paper"
        title="The paper’s model (Figure 6)"
        name="Weights of the paper’s vote model, as in its Figure 6"
        pair={votes.selected}
        {showRoles}
      >
        {#snippet controls()}
          <label class="row small"><input type="checkbox" bind:checked={showRoles} /> Roles’ weights</label>
        {/snippet}
      </WeightsChart>
      <p class="muted small">
        It reads each player’s mix of strategies and the voter’s starting role, and judges each pair alone. A
        role that is not given adds nothing.
      </p>
    </div>
    <div>
      <WeightsChart
        model="full"
        title="The full model"
        name="Weights of the full vote model"
        pair={votes.selected}
      />
      <p class="muted small">
        It counts the moves that bear on the candidate, later lines weighing more. A voter’s logits for the
        other players are then turned into probabilities that add up to 1.
      </p>
    </div>
  </div>
  <InTurn><VoteFitting /></InTurn>
</section>

<style>
  section {
    width: 60rem;
    max-width: 100%;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
    gap: 1.5rem;
  }
</style>
