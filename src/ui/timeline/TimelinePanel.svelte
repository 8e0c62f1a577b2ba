<script lang="ts">
  import type { ChartTable } from '../../charts/chart-table';
  import { timelineLanes } from '../../charts/timeline-data';
  import { formatTime } from '../../game/clock';
  import { STRATEGIES } from '../../game/strategy';
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { useLens } from '../state/lens.svelte';
  import Timeline from './Timeline.svelte';

  const lens = useLens();
  const open = $derived(lens.library.current);
  const lanes = $derived(open ? timelineLanes(open.game, open.clock, lens.results.predictions) : []);
  const predictedVoteOf = $derived(
    lens.votes.revealed ? (name: string) => lens.votes.predictedVoteOf(name) : undefined,
  );

  const table = (): ChartTable => ({
    columns: ['Time', 'Speaker', ...STRATEGIES],
    rows: (open?.game.utterances ?? []).map(({ speaker, start }, index) => [
      start === null ? '' : formatTime(start),
      speaker ?? '',
      ...STRATEGIES.map((strategy) => lens.results.predictions[index]?.probabilities[strategy] ?? ''),
    ]),
  });
</script>

<div class="panel">
  <ChartFrame title="Timeline" {table}>
    {#snippet children({ width, fontSize })}
      {#if open}<Timeline options={{ lanes, clock: open.clock, width, fontSize, predictedVoteOf }} />{/if}
    {/snippet}
  </ChartFrame>
</div>
