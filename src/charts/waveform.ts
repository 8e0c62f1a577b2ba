import { bisector, greatest, max, range, select } from 'd3';
import { timelineToVideo, type Clock } from '../game/clock';
import { TICKS_PER_SECOND, type Passage } from '../speech/passage';
import { timeMargins, timeScale } from './time-axis';

const BAR_STEP = 2;
/** By how many talk. */
const KINDS = [
  { name: 'No speech', colour: 'var(--line)' },
  { name: 'Speech', colour: 'var(--accent)' },
  { name: 'Overlap', colour: 'var(--warning)' },
];

export interface WaveformOptions {
  passages: readonly Passage[];
  clock: Clock;
  width: number;
  fontSize: number;
}

const byStart = bisector(({ start }: Passage) => start);

function ticksBetween(
  passages: readonly Passage[],
  from: number,
  to: number,
): { level: number; talkers: number }[] {
  return range(from, to, 1 / TICKS_PER_SECOND).flatMap((time) => {
    const passage = passages[byStart.right(passages, time) - 1];
    const tick = Math.floor((time - (passage?.start ?? 0)) * TICKS_PER_SECOND);
    const [level, talkers = 0] = [passage?.levels[tick], passage?.talkers[tick]];
    return level === undefined ? [] : [{ level, talkers }];
  });
}

/** The recording's loudness along the timeline. Overlap is also underlined, so that colour is not its only sign. */
export function drawWaveform(
  svg: SVGSVGElement,
  { passages, clock, width, fontSize }: WaveformOptions,
): void {
  const [x, { left, right }] = [timeScale(clock.duration, width), timeMargins(width)];
  const height = Math.round(fontSize * 1.25) * KINDS.length;
  const loudest = max(passages, ({ levels }) => max(levels)) || 1;
  // A mistyped time can stretch the timeline far past the recording.
  const barSeconds = Math.min(x.invert(left + BAR_STEP), passages.at(-1)?.end ?? 0);
  const paths = KINDS.map(() => '');
  for (const at of range(left, width - right, BAR_STEP)) {
    const from = timelineToVideo(clock, x.invert(at));
    const ticks = from === null ? [] : ticksBetween(passages, from, from + barSeconds);
    if (ticks.length === 0) continue;
    const kind = greatest([2, 1, 0], (count) => ticks.filter(({ talkers }) => talkers === count).length) ?? 0;
    const half = Math.max(0.5, (height / 2 - 4) * ((max(ticks, ({ level }) => level) ?? 0) / loudest) ** 3);
    paths[kind] +=
      `M${at},${(height / 2 - half).toFixed(1)}v${(2 * half).toFixed(1)}${kind === 2 ? `M${at},${height}v-2` : ''}`;
  }
  const root = select(svg)
    .attr('role', 'img')
    .attr('aria-label', 'The waveform over time, with speech and overlap')
    .attr('width', width)
    .attr('height', height)
    .attr('viewBox', `0 0 ${width} ${height}`);
  root.selectChildren().remove();
  for (const [kind, { name, colour }] of KINDS.entries()) {
    const y = ((kind + 0.5) * height) / KINDS.length;
    root
      .append('path')
      .attr('d', paths[kind] ?? '')
      .attr('stroke-width', BAR_STEP * 0.8)
      .style('stroke', colour);
    root
      .append('path')
      .attr('d', `M2,${y - 5}v10`)
      .attr('stroke-width', 4)
      .style('stroke', colour);
    root
      .append('text')
      .attr('x', 8)
      .attr('y', y)
      .attr('dy', '0.35em')
      .attr('font-size', fontSize)
      .style('fill', 'var(--ink)')
      .text(name);
  }
}
