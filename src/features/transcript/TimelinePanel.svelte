<script lang="ts">
  import type { ChartTable } from '../../charts/chart-table';
  import { PINS_LEGEND } from '../../charts/legends';
  import { timelineLanes } from '../../charts/timeline-data';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { formatTime } from '../../game/clock';
  import { STRATEGIES } from '../../game/strategy';
  import { Library, Results, use } from '../../session';
  import { TurningPointState, VoteState } from '../votes';
  import Timeline from './Timeline.svelte';

  const [library, results, votes] = [use(Library), use(Results), use(VoteState)];
  const turningPoints = use(TurningPointState);
  const open = $derived(library.current);
  const lanes = $derived(open ? timelineLanes(open.game, open.clock, results.predictions) : []);
  const predictedVoteOf = $derived(
    votes.revealed ? (name: string) => votes.predictedVoteOf(name) : undefined,
  );

  const table = (): ChartTable => ({
    columns: ['Time', 'Speaker', ...STRATEGIES],
    rows: (open?.game.utterances ?? []).map(({ speaker, start }, index) => [
      start === null ? '' : formatTime(start),
      speaker ?? '',
      ...STRATEGIES.map((strategy) => results.predictions[index]?.probabilities[strategy] ?? ''),
    ]),
  });
</script>

<ChartFrame title="Timeline" {table} legend={turningPoints.pins?.length ? PINS_LEGEND : undefined} fill>
  {#snippet children({ width, height, fontSize })}
    {#if open}<Timeline
        options={{
          lanes,
          clock: open.clock,
          width,
          height,
          fontSize,
          predictedVoteOf,
          pins: turningPoints.pins,
        }}
      />{/if}
  {/snippet}
</ChartFrame>
