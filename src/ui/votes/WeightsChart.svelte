<script lang="ts">
  import type { Snippet } from 'svelte';
  import { drawVoteWeights, voteWeightsTable, type WeightsFigure } from '../../charts/vote-weights';
  import { termsOf } from '../../votes/forecast';
  import { FULL_FEATURES } from '../../votes/full/features';
  import { PAPER_FEATURES } from '../../votes/paper/tally';
  import type { VoteModelName } from '../../votes/vote-model';
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { useLens } from '../state/lens.svelte';

  interface Props {
    model: VoteModelName;
    title: string;
    /** The chart's accessible name. */
    name: string;
    showRoles?: boolean;
    controls?: Snippet;
  }

  let { model, title, name, showRoles = false, controls }: Props = $props();
  const { votes } = useLens();

  const figure = $derived.by((): WeightsFigure => {
    const weights = votes.weightsOf(model);
    // The full model has no self-pairs.
    const pair =
      model === 'full' && votes.selected?.voter === votes.selected?.candidate ? null : votes.selected;
    const tally = pair && votes.tallyOf(model);
    const features = model === 'full' ? FULL_FEATURES : PAPER_FEATURES;
    const terms = termsOf(features, weights, pair ? tally?.valuesOf(pair.voter, pair.candidate) : undefined);
    return {
      // The voter's own role is part of the sum, so it stays.
      terms: terms.filter(({ side, value }) => side !== 'role' || showRoles || value),
      intercept: model === 'full' ? null : weights.intercept,
      pair:
        pair && tally
          ? {
              voter: votes.players[pair.voter]?.name ?? '',
              candidate: votes.players[pair.candidate]?.name ?? '',
              probability: tally.probabilitiesOf(pair.voter, weights)[pair.candidate] ?? 0,
            }
          : undefined,
    };
  });
</script>

<ChartFrame {title} {controls} level={3} table={() => voteWeightsTable(figure)}>
  {#snippet children({ width, fontSize })}
    <svg {@attach (svg) => drawVoteWeights(svg, { ...figure, name, width, fontSize })}></svg>
  {/snippet}
</ChartFrame>

<style>
  svg :global(.weight) {
    cursor: default;
    outline: none;
  }
  svg :global(.weight:is(:hover, :focus-visible) .halo) {
    stroke: var(--accent);
    stroke-opacity: 0.3;
  }
  svg :global(.weight:is(:hover, :focus-visible) text) {
    fill: var(--accent);
    text-decoration: underline;
  }
</style>
