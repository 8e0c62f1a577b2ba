<script lang="ts">
  import DialogButton from '../../controls/DialogButton.svelte';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Playback, Results, Spotlight, use } from '../../session';
  import { VoteState } from './vote-state.svelte';
  import WeightsChart from './WeightsChart.svelte';

  const [playback, results, spotlight, votes] = [use(Playback), use(Results), use(Spotlight), use(VoteState)];

  /** The chosen arrow, or else the chosen player's likeliest. */
  const pair = $derived.by(() => {
    if (votes.selected) return votes.selected;
    const voter = votes.players.findIndex(({ name }) => name === spotlight.player);
    const candidate = votes.forecast?.likeliest[voter] ?? null;
    return candidate === null ? null : { voter, candidate };
  });
  const strategies = $derived(results.predictions[playback.index]?.strategies);
  const lit = $derived(pair || !strategies ? [] : strategies.length > 0 ? strategies : [NO_STRATEGY]);
</script>

<section class="panel" aria-label="Figure 6">
  <WeightsChart
    model="paper"
    title="What sways a vote"
    name="Weights of the paper’s vote model, as in its Figure 6"
    {pair}
    {lit}
    brief
  >
    {#snippet controls()}
      <span class="muted small">Figure 6</span>
      <span class="small more">
        <DialogButton
          quiet
          button="Models"
          title="The vote models"
          load={() => import('./VoteModelPanel.svelte')}
        />
      </span>
    {/snippet}
  </WeightsChart>
</section>

<style>
  section {
    height: 100%;
    padding-block: 0.25rem 0.1rem;
    overflow-y: auto;
  }
  .more {
    flex: 1;
    text-align: end;
  }
  .more > :global(button) {
    padding: 0 0.3rem;
    color: var(--accent);
  }
</style>
