<script lang="ts">
  import { sum } from 'd3';
  import type { ChartTable } from '../../charts/chart-table';
  import { WAVEFORM_LEGEND } from '../../charts/legends';
  import { timeScale } from '../../charts/time-axis';
  import { drawWaveform } from '../../charts/waveform';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { speechSeconds, TICKS_PER_SECOND } from '../../speech/passage';
  import { Listening } from './listening.svelte';

  const [library, listening, playback] = [use(Library), use(Listening), use(Playback)];
  const open = $derived(library.current);
  const passages = $derived(open ? listening.heard.passagesOf(open) : []);

  const table = (): ChartTable => ({
    columns: ['From', 'To', 'Seconds of speech', 'Seconds of overlap'],
    rows: passages.map((passage) => [
      formatTime(passage.start),
      formatTime(passage.end),
      speechSeconds(passage),
      sum(passage.talkers, (count) => Number(count > 1)) / TICKS_PER_SECOND,
    ]),
  });
</script>

{#if open}
  {const clock = $derived(open.clock)}
  <ChartFrame title="Sound" {table} legend={WAVEFORM_LEGEND}>
    {#snippet children({ width, fontSize })}
      <svg {@attach (svg: SVGSVGElement) => drawWaveform(svg, { passages, clock, width, fontSize })}></svg>
      <div class="playhead" style:translate="{timeScale(clock.duration, width)(playback.time)}px"></div>
    {/snippet}
  </ChartFrame>
{/if}
