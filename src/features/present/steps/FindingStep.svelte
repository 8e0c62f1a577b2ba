<script lang="ts">
  import { drawVoteWeights } from '../../../charts/vote-weights';
  import { use } from '../../../session';
  import { termsOf } from '../../../votes/forecast';
  import { PAPER_FEATURES } from '../../../votes/paper/tally';
  import { VoteState } from '../../votes';
  import Chart from '../Chart.svelte';
  import { FINDINGS } from '../findings';
  import Slide from '../Slide.svelte';

  const name = 'Figure 6: the weights of the paper’s vote model';

  let { part }: { part: number } = $props();
  const votes = use(VoteState);
  const weights = $derived(votes.weightsOf('paper'));
  const terms = $derived(termsOf(PAPER_FEATURES, weights).filter(({ side }) => side !== 'role'));
  const finding = $derived(FINDINGS[part]?.(terms));
  const figure = $derived({ name, terms, intercept: weights.intercept, lit: finding?.about });
</script>

<Slide
  title="Which kind of talk draws a vote?"
  credit="The paper’s Figure 6 and its vote model, with weights that {votes.fitted ? 'you' : 'we'} fitted."
>
  <div class="columns">
    <Chart draw={(svg, room) => drawVoteWeights(svg, { ...figure, ...room })} />
    {#if finding}
      <div class="stack middle">
        <p class="muted">The paper’s finding {part + 1} of {FINDINGS.length}</p>
        <p class="large">{finding.claim}</p>
        <p class={['large ruled', finding.holds ? 'holds' : 'problem']}>
          <b>{finding.holds ? '✓ Borne out' : '✗ Not borne out'}</b>
        </p>
        <p>{finding.because}</p>
      </div>
    {/if}
  </div>
</Slide>

<style>
  .columns {
    --columns: minmax(0, 1fr) 16rem;
  }
  .holds {
    color: var(--good);
  }
</style>
