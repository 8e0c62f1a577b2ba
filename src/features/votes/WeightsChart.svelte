<script lang="ts">
  import type { Snippet } from 'svelte';
  import { voteWeightsLegend } from '../../charts/legends';
  import type { Pair } from '../../charts/vote-graph';
  import { drawVoteWeights, voteWeightsTable, type WeightsFigure } from '../../charts/vote-weights';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { use } from '../../session';
  import { logitOf, termsOf, type Term } from '../../votes/forecast';
  import { FULL_FEATURES } from '../../votes/full/features';
  import { PAPER_FEATURES } from '../../votes/paper/tally';
  import type { VoteModelName } from '../../votes/vote-model';
  import { VoteState } from './vote-state.svelte';

  interface Props {
    model: VoteModelName;
    title: string;
    /** The chart's accessible name. */
    name: string;
    /** Whose contributions to show, in place of the weights. */
    pair: Pair | null;
    showRoles?: boolean;
    /** It fills its parent, and speaks of no logits. */
    brief?: boolean;
    /** The labels of the terms to light up. */
    lit?: readonly string[];
    controls?: Snippet;
  }

  let {
    model,
    title,
    name,
    pair: selected,
    showRoles = false,
    brief = false,
    lit,
    controls,
  }: Props = $props();
  const votes = use(VoteState);

  const figure = $derived.by((): WeightsFigure => {
    const { players } = votes;
    const full = model === 'full';
    const weights = votes.weightsOf(model);
    const intercept = full ? null : weights.intercept;
    // The voter's own role is part of a pair's sum, so it always stays.
    const termsWith = (values?: number[]): Term[] =>
      termsOf(full ? FULL_FEATURES : PAPER_FEATURES, weights, values).filter(
        ({ side, value }) => side !== 'role' || showRoles || value,
      );
    // The full model has no self-pairs.
    const tally = selected && !(full && selected.voter === selected.candidate) && votes.tallyOf(model);
    if (!selected || !tally) return { terms: termsWith(), intercept };

    const { voter, candidate } = selected;
    const termsFor = (player: number): Term[] => termsWith(tally.valuesOf(voter, player));
    const rivals = [...players.keys()].filter((player) => player !== voter && player !== candidate);
    const pair = {
      voter: players[voter]?.name ?? '',
      candidate: players[candidate]?.name ?? '',
      probability: tally.probabilitiesOf(voter, weights)[candidate] ?? 0,
      rivalLogits: full ? rivals.map((rival) => logitOf(termsFor(rival), 0)) : undefined,
    };
    return { terms: termsFor(candidate), intercept, pair };
  });
</script>

<ChartFrame
  {title}
  {controls}
  moment={votes.moment}
  subject={figure.pair ? undefined : 'The weights, which are the same in every game'}
  legend={voteWeightsLegend(Boolean(figure.pair))}
  level={brief ? 2 : 3}
  fill={brief}
  table={() => voteWeightsTable(figure)}
>
  {#snippet children(room)}
    <svg
      {@attach (svg: SVGSVGElement) =>
        drawVoteWeights(svg, { ...figure, name, lit, ...room, height: brief ? room.height : undefined })}
    ></svg>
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
