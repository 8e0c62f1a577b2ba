<script lang="ts">
  import { percent } from '../../../charts/marks';
  import { use } from '../../../session';
  import { nameOfOutcome } from '../../../votes/verdict';
  import { VoteState } from '../../votes';
  import type { Material } from '../material.svelte';
  import Moment from '../Moment.svelte';
  import Slide from '../Slide.svelte';
  import Unread from '../Unread.svelte';
  import VoteRing from '../VoteRing.svelte';
  import { forecastAfter } from '../what-if';

  let { material, part }: { material: Material; part: number } = $props();
  const votes = use(VoteState);
  const turn = $derived(material.turns?.[part]);
  const forecast = $derived(turn && forecastAfter(votes, turn.utterance + 1));
</script>

{#if turn && forecast}
  <Moment title="Turning point {part + 1}: {turn.reason}" line={turn.utterance}>
    <VoteRing {forecast} />
    <p class="shift">
      Chance that {nameOfOutcome(turn.outcome, votes.players)} is voted out<br />
      <span class="huge"><span class="muted">{percent(turn.before)} →</span> {percent(turn.after)}</span>
    </p>
  </Moment>
{:else}
  <Slide title="Turning points"><Unread /></Slide>
{/if}

<style>
  .shift {
    text-align: center;
  }
</style>
