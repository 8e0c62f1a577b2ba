import { format, line, max, scaleLinear, scaleSqrt } from 'd3';
import { stageName } from '../votes/score-tables';
import type { Reliability, ReliabilityBin } from '../votes/stages';

const [SIDE, LEFT, TOP, GAP, BOTTOM] = [150, 58, 34, 26, 48];
const TICKS = [0, 0.5, 1];
/** A share of fewer cases is mostly noise. */
const FEWEST_DRAWN = 10;
const [INK, GRID, ACCENT] = ['#161b24', '#d3d8e0', '#4740c9'];

const percent = format('.0%');
const x = scaleLinear([0, 1], [0, SIDE]);
const y = scaleLinear([0, 1], [SIDE, 0]);

function panelOf(title: string, allBins: readonly ReliabilityBin[], place: number): string {
  const bins = allBins.filter(({ count }) => count >= FEWEST_DRAWN);
  const radius = scaleSqrt([0, max(bins, ({ count }) => count) ?? 1], [1.5, 6]);
  const curve = line<ReliabilityBin>(
    ({ said }) => x(said),
    ({ happened }) => y(happened),
  ).digits(1);
  return [
    `<g transform="translate(${LEFT + place * (SIDE + GAP)},${TOP})">`,
    `<text x="${SIDE / 2}" y="-12" font-weight="700">${title}</text>`,
    `<path d="M0,0H${SIDE}V${SIDE}H0zM0,${SIDE}L${SIDE},0" fill="none" stroke="${GRID}"/>`,
    ...TICKS.map(
      (tick) => `<text x="${x(tick) + (0.5 - tick) * 12}" y="${SIDE + 15}">${percent(tick)}</text>`,
    ),
    `<path d="${curve(bins) ?? ''}" fill="none" stroke="${ACCENT}" stroke-width="1.5"/>`,
    ...bins.map(
      ({ said, happened, count }) =>
        `<circle cx="${x(said).toFixed(1)}" cy="${y(happened).toFixed(1)}" r="${radius(count).toFixed(1)}" fill="${ACCENT}">` +
        `<title>Said ${percent(said)}, happened in ${percent(happened)} of ${count}</title></circle>`,
    ),
    '</g>',
  ].join('\n');
}

/** An SVG file with a panel for the votes at each stage, and one for the verdict. On the diagonal is calibrated. */
export function reliabilityChart({ votes, verdict }: Reliability): string {
  const panels = [
    ...votes.map(({ share, bins }, place) =>
      panelOf(`Votes: ${stageName(share).toLowerCase()}`, bins, place),
    ),
    panelOf('Who goes: all stages', verdict, votes.length),
  ];
  const [width, height] = [LEFT + panels.length * (SIDE + GAP), TOP + SIDE + BOTTOM];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="Reliability of the predicted votes" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" text-anchor="middle" fill="${INK}">`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...TICKS.map(
      (tick) => `<text x="${LEFT - 6}" y="${TOP + y(tick) + 4}" text-anchor="end">${percent(tick)}</text>`,
    ),
    `<text transform="translate(14,${TOP + SIDE / 2}) rotate(-90)">How often it happened</text>`,
    `<text x="${width / 2}" y="${height - 10}">The probability given. Larger dots hold more cases; bins of under ${FEWEST_DRAWN} are left out.</text>`,
    ...panels,
    '</svg>\n',
  ].join('\n');
}
