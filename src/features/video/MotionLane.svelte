<script lang="ts">
  import type { ChartTable } from '../../charts/chart-table';
  import { drawMotionLane, type MotionSpan } from '../../charts/motion-lane';
  import { timeScale } from '../../charts/time-axis';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { CROPS, hasFeatures } from '../../video/features';
  import { VideoStage } from './video-stage.svelte';

  const [library, playback, video] = [use(Library), use(Playback), use(VideoStage)];
  const open = $derived(library.current);
  const duration = $derived(open?.clock.duration ?? 0);

  const spans = $derived.by(() => {
    if (!open) return [];
    const windows = video.windowsOf(open);
    return video.featuresOf(open).flatMap((seen, index): MotionSpan[] => {
      const [window, moment] = [windows[index], open.clock.moments[index]];
      if (!hasFeatures(seen) || !window || 'missing' in window || !moment) return [];
      return [{ start: moment.time, end: moment.time + window.end - window.start, motion: seen.motion }];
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

{#if spans.length || (open?.video && video.stage.lane.busy)}
  <div class="panel">
    <ChartFrame title="Movement in the picture" {table}>
      {#snippet children({ width, fontSize })}
        <svg {@attach (svg: SVGSVGElement) => drawMotionLane(svg, { spans, duration, width, fontSize })}
        ></svg>
        <div class="playhead" style:translate="{timeScale(duration, width)(playback.time)}px"></div>
      {/snippet}
    </ChartFrame>
  </div>
{/if}
