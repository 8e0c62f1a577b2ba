import { range } from 'd3';

/** A median, so that a spike of one frame does not pull a token away. */
const middleOf = (a: number, b: number, c: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** [token][frame]: how much more than the other tokens each one attends to each frame, summed over the heads. */
function salience(attention: readonly Float32Array[], allFrames: number, frames: number): Float32Array[] {
  const sums = attention.map(() => new Float32Array(frames));
  for (const head of range((attention[0]?.length ?? 0) / allFrames)) {
    const [mean, meanSquare] = [new Float64Array(frames), new Float64Array(frames)];
    const rows = attention.map((row) => {
      const shares = row.slice(head * allFrames, head * allFrames + frames);
      const total = shares.reduce((sum, share) => sum + share, 1e-20);
      for (let frame = 0; frame < frames; frame++) {
        const share = (shares[frame] = (shares[frame] ?? 0) / total);
        mean[frame] = (mean[frame] ?? 0) + share / attention.length;
        meanSquare[frame] = (meanSquare[frame] ?? 0) + share ** 2 / attention.length;
      }
      return shares;
    });
    const spread = meanSquare.map((square, frame) => Math.sqrt(square - (mean[frame] ?? 0) ** 2) || 1);
    for (const [token, sum] of sums.entries()) {
      const standard = (frame: number): number =>
        ((rows[token]?.[frame] ?? 0) - (mean[frame] ?? 0)) / (spread[frame] ?? 1);
      for (let frame = 0; frame < frames; frame++)
        sum[frame] = (sum[frame] ?? 0) + middleOf(standard(frame - 1), standard(frame), standard(frame + 1));
    }
  }
  return sums;
}

/** The first frame of each token: the path through the attention that only moves forward, and gathers the most. */
export function tokenFrames(attention: readonly Float32Array[], allFrames: number, frames: number): number[] {
  const totals = salience(attention, allFrames, frames);
  const totalAt = (token: number, frame: number): number => totals[token]?.[frame] ?? -Infinity;
  for (const [token, row] of totals.entries()) {
    for (let frame = token ? 0 : 1; frame < frames; frame++) {
      const before = Math.max(
        totalAt(token, frame - 1),
        totalAt(token - 1, frame - 1),
        totalAt(token - 1, frame),
      );
      row[frame] = (row[frame] ?? 0) + before;
    }
  }
  const starts = totals.map(() => 0);
  for (let [token, frame] = [totals.length - 1, frames - 1]; token > 0;) {
    starts[token] = frame;
    const [stay, both, up] = [
      totalAt(token, frame - 1),
      totalAt(token - 1, frame - 1),
      totalAt(token - 1, frame),
    ];
    if (stay > both && stay > up) frame--;
    else if (up > both) token--;
    else [token, frame] = [token - 1, frame - 1];
  }
  return starts;
}
