import type { Round } from './round';

/** A row of the table. Each figure is a median over the rounds; ratios are taken within a round. */
export interface Row<Figure extends string = string> {
  title: string;
  target: string;
  measure(round: Round): Promise<Record<Figure, number>>;
  describe(figures: Record<Figure, number>): string;
  holds(figures: Record<Figure, number>): boolean;
}

const row = <Figure extends string>(defined: Row<Figure>): Row => defined as Row;
const rounded = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');
const time = (milliseconds: number): string =>
  milliseconds < 1000 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds / 1000)} s`;
const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;

type Cost = { milliseconds: number; memory: number };

const growth = (small: Cost, large: Cost) => ({
  time: large.milliseconds / small.milliseconds,
  memory: large.memory / small.memory,
});
const describeGrowth = ({ time, memory }: ReturnType<typeof growth>): string =>
  `${rounded(time)} × the time, ${rounded(memory)} × the memory`;
const growsSlowly = ({ time, memory }: ReturnType<typeof growth>): boolean => time <= 11 && memory <= 1.5;

export const ROWS: Record<string, Row> = {
  // From the first call to the text worker to the last answer. Neither side includes loading its model.
  // The recipe is timed at five lengths spread over the game's, and scaled to all of it.
  text: row({
    title: "All text predictions, against the paper's recipe",
    target: '20 × faster',
    async measure(round) {
      const [{ milliseconds: ours }, paper] = [await round.text(), await round.paperRecipe()];
      return { ours, paper, ratio: paper / ours };
    },
    describe: ({ ours, paper, ratio }) => `${rounded(ratio)} × faster (${time(ours)} against ${time(paper)})`,
    holds: ({ ratio }) => ratio >= 20,
  }),
  'onnx-share': row({
    title: 'Share of the text stage inside ONNX Runtime',
    target: '85%',
    measure: (round) => round.text().then(({ inOnnx, milliseconds }) => ({ share: inOnnx / milliseconds })),
    describe: ({ share }) => `${rounded(share * 100)}%`,
    holds: ({ share }) => share >= 0.85,
  }),
  // In the profile `whole`, without loading the encoder. Encoding alone is timed on 60 frames, and scaled to all.
  video: row({
    title: 'Video stage, against decoding alone plus encoding alone',
    target: '1.2 ×',
    async measure(round) {
      const [{ milliseconds: stage }, { decoding, encoding }] = [
        await round.video(),
        await round.videoParts(),
      ];
      return { stage, decoding, encoding, ratio: stage / (decoding + encoding) };
    },
    describe: ({ stage, decoding, encoding, ratio }) =>
      `${rounded(ratio)} × (${time(stage)} against ${time(decoding)} + ${time(encoding)})`,
    holds: ({ ratio }) => ratio <= 1.2,
  }),
  'video-release': row({
    title: 'Video stage, against the first release',
    target: '1.5 × faster',
    async measure(round) {
      const [then, now] = [await round.releasedVideo(), await round.video()];
      const ratio = then.milliseconds / now.milliseconds;
      return {
        ratio,
        now: now.milliseconds,
        then: then.milliseconds,
        memory: now.memory,
        before: then.memory,
      };
    },
    describe: ({ ratio, now, then, memory, before }) =>
      `${rounded(ratio)} × faster (${time(now)} against ${time(then)}); ${megabytes(memory)} against ${megabytes(before)}`,
    holds: ({ ratio }) => ratio >= 1.5,
  }),
  // Calls of `mapAsync` and `getImageData` in the video's workers.
  'read-backs': row({
    title: 'Read-backs in the video stage on WebGPU, against the first release',
    target: '100',
    async measure(round) {
      const [now, then] = [await round.readBacks(), await round.releasedReadBacks()];
      return { ...now, buffersThen: then.buffers, canvasesThen: then.canvases };
    },
    describe: ({ buffers, canvases, buffersThen, canvasesThen }) =>
      `${buffers} buffers and ${canvases} canvases, against ${buffersThen} and ${canvasesThen}`,
    holds: ({ buffers, canvases }) => buffers + canvases <= 100,
  }),
  // Scripts requested before the first contentful paint.
  script: row({
    title: 'Script before the first screen, gzipped',
    target: '150 kB',
    measure: (round) => round.transfer(),
    describe: ({ script }) => `${rounded(script / 1e3)} kB`,
    holds: ({ script }) => script <= 150e3,
  }),
  // For a dropped transcript and video. A download that has begun counts whole.
  transfer: row({
    title: 'Transferred before the first text prediction, gzipped',
    target: '45 MB',
    measure: (round) => round.transfer(),
    describe: ({ all }) => megabytes(all),
    holds: ({ all }) => all <= 45e6,
  }),
  typing: row({
    title: 'A typed sentence to its labels',
    target: '100 ms',
    measure: (round) => round.text(),
    describe: ({ typing }) => time(typing),
    holds: ({ typing }) => typing <= 100,
  }),
  'long-task': row({
    title: 'Longest main-thread task during analysis and playback',
    target: '50 ms',
    async measure(round) {
      const [analysis, { longestTask, dropped, frames }] = [await round.video(), await round.playback()];
      return { longest: Math.max(analysis.longestTask, longestTask), dropped, frames };
    },
    describe: ({ longest, dropped, frames }) =>
      `${longest > 50 ? time(longest) : 'none over 50 ms'}; ${rounded(dropped)} of ${rounded(frames)} video frames dropped`,
    holds: ({ longest }) => longest <= 50,
  }),
  'scale-text': row({
    title: 'Ten times the utterances',
    target: '11 × the time, 1.5 × the memory',
    measure: async (round) => growth(await round.text(), await round.tenTimesText()),
    describe: describeGrowth,
    holds: growsSlowly,
  }),
  scrolling: row({
    title: 'Scrolling those utterances, 95th percentile of frame times',
    target: '34 ms',
    measure: (round) => round.tenTimesText(),
    describe: ({ frame }) => time(frame),
    holds: ({ frame }) => frame <= 34,
  }),
  'scale-video': row({
    title: 'Ten times the video (the whole game against a tenth of it)',
    target: '11 × the time, 1.5 × the memory',
    measure: async (round) => growth(await round.tenthOfVideo(), await round.video()),
    describe: describeGrowth,
    holds: growsSlowly,
  }),
  // The browser's own process and GPU memory are left out.
  memory: row({
    title: 'Peak memory of the tab with video',
    target: '1,200 MB',
    measure: (round) => round.video(),
    describe: ({ memory }) => megabytes(memory),
    holds: ({ memory }) => memory <= 1.2e9,
  }),
  speech: row({
    title: "Transcribing, against the recording's length",
    target: '0.5 ×',
    measure: (round) => round.speech(),
    describe: ({ pace, milliseconds, longestTask }) =>
      `${rounded(pace)} × (${time(milliseconds)}); longest task ${longestTask ? time(longestTask) : 'under 50 ms'}`,
    holds: ({ pace }) => pace <= 0.5,
  }),
  'speech-transfer': row({
    title: 'Speech model, downloaded when first needed',
    target: '110 MB',
    measure: (round) => round.tenthOfSpeech(),
    describe: ({ bytes }) => megabytes(bytes),
    holds: ({ bytes }) => bytes <= 110e6,
  }),
  'speech-memory': row({
    title: 'Peak memory of the tab while it transcribes',
    target: '1,500 MB',
    measure: (round) => round.speech(),
    describe: ({ memory }) => megabytes(memory),
    holds: ({ memory }) => memory <= 1.5e9,
  }),
  'scale-speech': row({
    title: 'Ten times the sound',
    target: '11 × the time, 1.5 × the memory',
    measure: async (round) => growth(await round.tenthOfSpeech(), await round.speech()),
    describe: describeGrowth,
    holds: growsSlowly,
  }),
};
