<script lang="ts">
  import { playerColour } from '../../charts/palette';
  import { drawTimeline, timelineLayout, type TimelineOptions } from '../../charts/timeline';
  import { markNear, type Lane, type Mark } from '../../charts/timeline-data';
  import { formatTime } from '../../game/clock';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Library, Playback, Spotlight, use } from '../../session';

  let { options }: { options: TimelineOptions } = $props();
  const [library, playback, spotlight] = [use(Library), use(Playback), use(Spotlight)];

  const REACH_PIXELS = 4;
  const { x, laneHeight } = $derived(timelineLayout(options));
  let hovered = $state.raw<Mark | undefined>();

  function pointedAt(event: PointerEvent & { currentTarget: HTMLElement }): {
    time: number;
    mark?: Mark;
    named?: Lane;
  } {
    const box = event.currentTarget.getBoundingClientRect();
    const left = event.clientX - box.left;
    const lane = options.lanes[Math.floor((event.clientY - box.top) / laneHeight)];
    const time = x.invert(left);
    if (lane?.player && left < x(0)) return { time, named: lane };
    return { time, mark: lane && markNear(lane, time, x.invert(left + REACH_PIXELS) - time) };
  }

  const describe = ({ index, strategies }: Mark): string =>
    `${library.current?.game.utterances[index]?.text}\n${strategies?.join(', ') || (strategies ? NO_STRATEGY : '')}`;

  const selected = $derived(library.current?.game.utterances[playback.index]);
</script>

<!-- What follows the playhead is outside the SVG, so that playing does not redraw the chart. -->
{#each options.lanes as { name, player, marks }, place (place)}
  {const mark = $derived(marks.find(({ index }) => index === playback.index))}
  <div
    class={['lane', { 'lit-up': player && spotlight.lit.includes(name) }]}
    style:--player={playerColour(place)}
    style:top="{place * laneHeight}px"
    style:height="{laneHeight}px"
  >
    {#if mark}
      <span class="chosen" style:left="{x(mark.start)}px" style:width="{x(mark.end) - x(mark.start)}px"
      ></span>
    {/if}
  </div>
{/each}
<svg {@attach (svg: SVGSVGElement) => drawTimeline(svg, options)}></svg>
<!-- The page's arrow keys move it. The keyboard chooses a player in the vote graph or among the claims. -->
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
    const { time, mark, named } = pointedAt(event);
    if (named) return spotlight.togglePlayer(named.name);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (mark) playback.select(mark.index);
    else playback.seek(time);
  }}
  onpointermove={(event) => {
    const { time, mark } = pointedAt(event);
    hovered = mark;
    if (event.currentTarget.hasPointerCapture(event.pointerId) && event.movementX !== 0) playback.seek(time);
  }}
>
  <div class="playhead" style:translate="{x(playback.time)}px"></div>
</div>

<style>
  svg {
    position: relative;
  }
  .lane {
    position: absolute;
    inset-inline: 0;
    border-radius: 0.2rem;
    pointer-events: none;
  }
  .chosen {
    position: absolute;
    inset-block: 2px;
    min-width: 3px;
    outline: 2px solid var(--ink);
  }
</style>
