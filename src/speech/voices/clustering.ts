import { greatest, group, max, range, sum } from 'd3';
import type { VoicePrint } from '../passage';
import { dot, unit, weightedMean } from './vectors';

/** Seconds: a longer line is no surer, and must not outvote the others. */
const WEIGHT = { least: 0.2, most: 3 };
/** Of the recording's mean, taken from each voice. With all of it, whoever talks most would have no voice left. */
const CENTRING = 0.5;
const SPECTRUM_SHARE = 0.4;
/** Merging takes cubic time, so only this many of the longest lines found the clusters. */
const MOST_FOUNDERS = 250;
/** Makes small clusters merge first, or a cough would be a player while two real ones shared a voice. */
const PULL_ON_SMALL = 0.002;
const MOST_GUESSED = 10;

export interface Point {
  vector: Float32Array;
  weight: number;
}

/** The lines of one recording, as points whose dot product says how alike they sound. */
export function pointsOf<Line extends { voice: VoicePrint; seconds: number }>(
  lines: readonly Line[],
): (Line & Point)[] {
  const weighed = lines.map((line) => ({
    ...line,
    weight: Math.max(WEIGHT.least, Math.min(WEIGHT.most, line.seconds)),
  }));
  const centring = (part: keyof VoicePrint, share: number): ((voice: VoicePrint) => Float32Array) => {
    const centre = weightedMean(weighed.map(({ voice, weight }) => [voice[part], weight]));
    return (voice) => unit(voice[part].map((value, at) => value - share * (centre[at] ?? 0)));
  };
  const [encoded, spectrum] = [centring('encoded', CENTRING), centring('spectrum', 1)];
  return weighed.map((line) => ({
    ...line,
    vector: unit(
      Float32Array.of(
        ...encoded(line.voice),
        ...spectrum(line.voice).map((value) => value * Math.sqrt(SPECTRUM_SHARE)),
      ),
    ),
  }));
}

const centreOf = (points: readonly Point[]): Float32Array =>
  weightedMean(points.map(({ vector, weight }) => [vector, weight]));
const weightOf = (points: readonly Point[]): number => sum(points, ({ weight }) => weight);

/** Average linkage. Entry n has the points in n + 1 clusters. */
function mergers<Line extends Point>(points: readonly Line[]): Line[][][] {
  const pull = PULL_ON_SMALL * weightOf(points);
  type Cluster = { members: Line[]; weight: number; centre: Float32Array; links: Map<Cluster, number> };
  let clusters: Cluster[] = [];
  const found = (members: Line[]): void => {
    const cluster: Cluster = {
      members,
      weight: weightOf(members),
      centre: centreOf(members),
      links: new Map(),
    };
    for (const other of clusters)
      cluster.links.set(
        other,
        dot(cluster.centre, other.centre) + pull / Math.min(cluster.weight, other.weight),
      );
    clusters.push(cluster);
  };
  for (const point of points) found([point]);
  const levels = [];
  for (;;) {
    levels.unshift(clusters.map(({ members }) => members));
    let closest: { pair: Cluster[]; link: number } | undefined;
    for (const one of clusters)
      for (const [other, link] of one.links)
        if (link > (closest?.link ?? -Infinity)) closest = { pair: [one, other], link };
    const { pair } = closest ?? {};
    if (!pair) return levels;
    clusters = clusters.filter((cluster) => !pair.includes(cluster));
    for (const { links } of clusters) for (const merged of pair) links.delete(merged);
    found(pair.flatMap(({ members }) => members));
  }
}

/** How much nearer the points are to the others of their cluster than to the next cluster. */
function separation(clusters: readonly Point[][]): number {
  const centres = clusters.map(centreOf);
  return sum(clusters, (members, own) => {
    const total = weightOf(members);
    return sum(members.length > 1 ? members : [], ({ vector, weight }) => {
      const likeness = centres.map((centre) => dot(vector, centre));
      const within = ((likeness[own] ?? 0) * total - weight) / (total - weight);
      const beside = max(likeness.filter((_, cluster) => cluster !== own)) ?? within;
      return (weight * (within - beside)) / (1 - Math.min(within, beside));
    });
  });
}

/** So many voices, or as many as separate best and at least `fewest`. The shortest lines of a long game are left out. */
export function clusterVoices<Line extends Point>(
  points: readonly Line[],
  count: number | undefined,
  fewest: number,
): Line[][] {
  const levels = mergers(points.toSorted((one, other) => other.weight - one.weight).slice(0, MOST_FOUNDERS));
  const counts = count ? [count] : range(fewest, Math.max(fewest, MOST_GUESSED) + 1);
  return (
    greatest(
      counts.map((one) => levels[Math.min(one, levels.length) - 1] ?? []),
      separation,
    ) ?? []
  );
}

/** A line as one of a voice's. A `fixed` one stays there, and shows more than the others what that voice is like. */
export interface Member {
  point: Point;
  label?: string;
  fixed?: boolean;
  mayBe: (label: string) => boolean;
}

const FIXED_WEIGHT = 3;
const ROUNDS = 5;

/** Moves each line that is not fixed to the nearest voice, a few times over. */
export function settle(members: readonly Member[]): (string | undefined)[] {
  for (let round = 0; round < ROUNDS; round++) {
    const voices = [...group(members, ({ label }) => label)].flatMap(([label, own]) => {
      const points = own.map(({ point, fixed }) => ({
        ...point,
        weight: point.weight * (fixed ? FIXED_WEIGHT : 1),
      }));
      return label === undefined ? [] : [{ label, centre: unit(centreOf(points)) }];
    });
    members = members.map((member) => {
      const nearest = greatest(
        voices.filter(({ label }) => member.mayBe(label)),
        ({ centre }) => dot(member.point.vector, centre),
      );
      return member.fixed ? member : { ...member, label: nearest?.label };
    });
  }
  return members.map(({ label }) => label);
}
