<script lang="ts">
  import { drawTimeline, timelineLayout, type TimelineOptions } from '../../charts/timeline';
  import { markNear, type Mark } from '../../charts/timeline-data';
  import { formatTime } from '../../game/clock';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Library, Playback, use } from '../../session';

  let { options }: { options: TimelineOptions } = $props();
  const [library, playback] = [use(Library), use(Playback)];

  const REACH_PIXELS = 4;
  const { x, laneHeight } = $derived(timelineLayout(options));
  let hovered = $state.raw<Mark | undefined>();

  function pointedAt(event: PointerEvent & { currentTarget: HTMLElement }): { time: number; mark?: Mark } {
    const box = event.currentTarget.getBoundingClientRect();
    const left = event.clientX - box.left;
    const lane = options.lanes[Math.floor((event.clientY - box.top) / laneHeight)];
    const time = x.invert(left);
    return { time, mark: lane && markNear(lane, time, x.invert(left + REACH_PIXELS) - time) };
  }

  const describe = ({ index, strategies }: Mark): string =>
    `${library.current?.game.utterances[index]?.text}\n${strategies?.join(', ') || (strategies ? NO_STRATEGY : '')}`;

  const selected = $derived(library.current?.game.utterances[playback.index]);
</script>

<svg {@attach (svg: SVGSVGElement) => drawTimeline(svg, options)}></svg>
<!-- Outside the SVG, so that playing does not redraw the chart. The page's arrow keys move it. -->
<div
  class="scrubber"
  style:height="{options.lanes.length * laneHeight}px"
  role="slider"
  tabindex="0"
  aria-label="Playhead"
  aria-valuemax={Math.ceil(options.clock.duration)}
  aria-valuenow={Math.round(Math.min(playback.time, options.clock.duration))}
  aria-valuetext="{formatTime(playback.time)} {selected?.speaker ?? ''}"
  title={hovered && describe(hovered)}
  onpointerdown={(event) => {
    const { time, mark } = pointedAt(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (mark) playback.select(mark.index);
    else playback.seek(time);
  }}
  onpointermove={(event) => {
    const { time, mark } = pointedAt(event);
    hovered = mark;
    if (event.buttons === 1 && event.movementX !== 0) playback.seek(time);
  }}
>
  <div class="playhead" style:translate="{x(playback.time)}px"></div>
</div>
