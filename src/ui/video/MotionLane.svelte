<script lang="ts">
  import type { ChartTable } from '../../charts/chart-table';
  import { drawMotionLane, type MotionSpan } from '../../charts/motion-lane';
  import { timeScale } from '../../charts/time-axis';
  import { formatTime } from '../../game/clock';
  import { CROPS, hasFeatures } from '../../video/features';
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { useLens } from '../state/lens.svelte';

  const lens = useLens();
  const open = $derived(lens.library.current);
  const duration = $derived(open?.clock.duration ?? 0);

  const spans = $derived.by(() => {
    if (!open) return [];
    const windows = lens.video.windowsOf(open);
    return lens.video.featuresOf(open).flatMap((video, index): MotionSpan[] => {
      const [window, moment] = [windows[index], open.clock.moments[index]];
      if (!hasFeatures(video) || !window || 'missing' in window || !moment) return [];
      return [{ start: moment.time, end: moment.time + window.end - window.start, motion: video.motion }];
    });
  });

  const table = (): ChartTable => ({
    columns: ['From', 'To', ...CROPS.map((crop) => `Change of brightness, ${crop} (%)`)],
    rows: spans.map(({ start, end, motion }) => [
      formatTime(start),
      formatTime(end),
      ...CROPS.map((crop) => 100 * motion[crop]),
    ]),
  });
</script>

{#if spans.length || (open?.video && lens.video.status === 'working')}
  <div class="panel">
    <ChartFrame title="Movement in the picture" {table}>
      {#snippet children({ width, fontSize })}
        <svg {@attach (svg: SVGSVGElement) => drawMotionLane(svg, { spans, duration, width, fontSize })}
        ></svg>
        <div class="playhead" style:translate="{timeScale(duration, width)(lens.playback.time)}px"></div>
      {/snippet}
    </ChartFrame>
  </div>
{/if}

<style>
  .playhead {
    position: absolute;
    inset: 0 auto 0 -1px;
    width: 2px;
    background: var(--ink);
    will-change: translate;
  }
</style>
