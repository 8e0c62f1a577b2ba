<script lang="ts">
  import { drawVoteGraph, type VoteGraphOptions } from '../../charts/vote-graph';
  import { use } from '../../session';
  import { VoteState } from '../votes';
  import Chart from './Chart.svelte';

  /** The vote graph of any forecast, to be looked at and not pointed at. */
  let shown: Pick<VoteGraphOptions, 'forecast' | 'revealed' | 'selected'> = $props();
  const votes = use(VoteState);
</script>

<Chart draw={(svg, room) => drawVoteGraph(svg, { ...shown, ...room, players: votes.players })} />
