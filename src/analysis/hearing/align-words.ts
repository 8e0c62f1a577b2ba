import { bisectLeft, group, range } from 'd3';

/** A run of this many words, said once and heard once, is an anchor. */
const ANCHOR_WORDS = 3;
/** Between two anchors, more pairs than this are not compared: that stretch has nothing in common. */
const MOST_CELLS = 4e6;
/** Opening a gap costs more than widening it, so that matches gather, and a long night is skipped whole. */
const SCORE = { same: 3, alike: 1, different: -1, gapOpens: -2, gapGoesOn: -0.05 };

/** An index into the written words, and one into the heard. */
export type Pair = [written: number, heard: number];

function soleRuns(words: readonly string[]): Map<string, number> {
  const places = group(range(words.length - ANCHOR_WORDS + 1), (at) =>
    words.slice(at, at + ANCHOR_WORDS).join(' '),
  );
  return new Map([...places].flatMap(([run, [at = 0, again]]) => (again === undefined ? [[run, at]] : [])));
}

/** The longest chain of anchors that is in the same order on both sides. */
function anchorsOf(written: readonly string[], heard: readonly string[]): Pair[] {
  type Link = { pair: Pair; before?: Link };
  const heardRuns = soleRuns(heard);
  const [ends, chains]: [number[], Link[]] = [[], []];
  for (const [run, at] of soleRuns(written)) {
    const heardAt = heardRuns.get(run);
    if (heardAt === undefined) continue;
    const length = bisectLeft(ends, heardAt);
    [ends[length], chains[length]] = [heardAt, { pair: [at, heardAt], before: chains[length - 1] }];
  }
  const anchors: Pair[] = [];
  for (let link = chains.at(-1); link; link = link.before) anchors.push(link.pair);
  return anchors.reverse();
}

function likeness(one = '', other = ''): number {
  if (one === other) return SCORE.same;
  return one.length > 2 && one.slice(0, 3) === other.slice(0, 3) ? SCORE.alike : SCORE.different;
}

/** The best alignment of two short stretches, by dynamic programming. At an open end, leaving words out is free. */
function alignStretch(
  written: readonly string[],
  heard: readonly string[],
  open: { start: boolean; end: boolean },
): Pair[] {
  const width = heard.length + 1;
  const cells = (written.length + 1) * width;
  if (cells > MOST_CELLS) return [];
  // The best score up to each cell, for a path that ends in a pair and for one that ends in a gap.
  const [paired, gapped] = [new Float32Array(cells).fill(-Infinity), new Float32Array(cells).fill(-Infinity)];
  const best = (cell: number, afterPair = 0): number =>
    Math.max((paired[cell] ?? -Infinity) + afterPair, gapped[cell] ?? -Infinity);
  (open.start ? gapped : paired)[0] = 0;
  const gapFrom = (cell: number): [fromAbove: number, fromLeft: number] => [
    best(cell - width, SCORE.gapOpens),
    cell % width ? best(cell - 1, SCORE.gapOpens) : -Infinity,
  ];
  for (let cell = 1; cell < cells; cell++) {
    const [row, column] = [Math.floor(cell / width), cell % width];
    if (row && column) paired[cell] = best(cell - width - 1) + likeness(written[row - 1], heard[column - 1]);
    gapped[cell] = Math.max(...gapFrom(cell)) + SCORE.gapGoesOn;
  }
  const pairs: Pair[] = [];
  for (let [cell, afterPair] = [cells - 1, open.end ? SCORE.gapOpens : 0]; cell > 0;) {
    if ((paired[cell] ?? -Infinity) + afterPair >= (gapped[cell] ?? -Infinity)) {
      pairs.push([Math.floor(cell / width) - 1, (cell % width) - 1]);
      [cell, afterPair] = [cell - width - 1, 0];
    } else {
      const [fromAbove, fromLeft] = gapFrom(cell);
      [cell, afterPair] = [cell - (fromAbove >= fromLeft ? width : 1), SCORE.gapOpens];
    }
  }
  return pairs.reverse();
}

/** Pairs each written word with the word that was heard for it, rightly or wrongly, where there is one. */
export function alignWords(written: readonly string[], heard: readonly string[]): Pair[] {
  const anchors = anchorsOf(written, heard);
  const ends: Pair[] = [...anchors, [written.length, heard.length]];
  return ends.flatMap(([writtenTo, heardTo], index): Pair[] => {
    const [writtenFrom, heardFrom] = (ends[index - 1] ?? [-1, -1]).map((at) => at + 1) as Pair;
    const open = { start: index === 0, end: index === anchors.length };
    const between = alignStretch(
      written.slice(writtenFrom, writtenTo),
      heard.slice(heardFrom, heardTo),
      open,
    );
    return [
      ...between.map(([one, other]): Pair => [one + writtenFrom, other + heardFrom]),
      ...anchors.slice(index, index + 1),
    ];
  });
}
