<script lang="ts">
  import { mean } from 'd3';
  import type { ChartTable } from '../../charts/chart-table';
  import { MOTION_LEGEND } from '../../charts/legends';
  import { drawMotionLane, type MotionSpan } from '../../charts/motion-lane';
  import { colourOfName } from '../../charts/palette';
  import { timeScale } from '../../charts/time-axis';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { CROPS, hasFeatures, type VideoFeatures } from '../../video/features';
  import { cellsIn } from '../../video/pooling';
  import { VideoStage } from './video-stage.svelte';

  const CROP_NAMES = { left: 'Left', centre: 'Centre', right: 'Right' };

  const [library, playback, video] = [use(Library), use(Playback), use(VideoStage)];
  const open = $derived(library.current);
  const duration = $derived(open?.clock.duration ?? 0);

  /** The marked players, or else the three crops. */
  const parts = $derived.by((): { name: string; motionIn: (seen: VideoFeatures) => number }[] => {
    const [size, marked] = [video.pictureSize, open?.game.players.filter(({ mark }) => mark) ?? []];
    const hasCells = open && video.featuresOf(open).every((seen) => !hasFeatures(seen) || seen.cellMotion);
    if (!size || marked.length === 0 || !hasCells)
      return CROPS.map((crop) => ({ name: CROP_NAMES[crop], motionIn: ({ motion }) => motion[crop] }));
    return marked.map(({ name, mark }) => {
      const cells = mark ? cellsIn(mark, size) : [];
      return { name, motionIn: ({ cellMotion }) => (mean(cells, (cell) => cellMotion?.[cell]) ?? 0) / 255 };
    });
  });
  const rows = $derived(parts.map(({ name }) => name));

  const colourOf = (row: string): string => colourOfName(open?.game.players ?? [], row);

  const spans = $derived.by(() => {
    if (!open) return [];
    const windows = video.windowsOf(open);
    return video.featuresOf(open).flatMap((seen, index): MotionSpan[] => {
      const [window, moment] = [windows[index], open.clock.moments[index]];
      if (!hasFeatures(seen) || !window || 'missing' in window || !moment) return [];
      const motion = parts.map(({ motionIn }) => motionIn(seen));
      return [{ start: moment.time, end: moment.time + window.end - window.start, motion }];
    });
  });

  const table = (): ChartTable => ({
    columns: ['From', 'To', ...rows.map((name) => `Change of brightness, ${name} (%)`)],
    rows: spans.map(({ start, end, motion }) => [
      formatTime(start),
      formatTime(end),
      ...motion.map((change) => 100 * change),
    ]),
  });
</script>

{#if spans.length || (open?.video && video.stage.lane.busy)}
  <ChartFrame title="Movement in the picture" {table} level={3} legend={MOTION_LEGEND}>
    {#snippet children({ width, fontSize })}
      <svg
        {@attach (svg: SVGSVGElement) =>
          drawMotionLane(svg, { rows, colourOf, spans, duration, width, fontSize })}
      ></svg>
      <div class="playhead" style:translate="{timeScale(duration, width)(playback.time)}px"></div>
    {/snippet}
  </ChartFrame>
{/if}
