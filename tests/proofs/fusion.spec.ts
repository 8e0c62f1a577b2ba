// A test of the mechanism on drawn games, through the page's own decoder, encoder, text model and trainer.
// It says nothing about accuracy on real games. Needs ffmpeg.
import { expect, test, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { columnsOf } from '../../src/fusion/head';
import { readHead, type HeadFile } from '../../src/fusion/head-file';
import type { RowScores } from '../../src/fusion/report';
import { STRATEGIES } from '../../src/game/strategy';
import { exportHead, showView } from '../browser/fusion-helpers';
import { expectStatus, openFiles, textFile } from '../browser/helpers';
import { film, inventGame, transcriptOf } from './gesture-games';

const SEED = Number(process.env.SEED ?? 1);
const USES = Object.entries({ train: 6, validation: 3, test: 5 }).flatMap(([use, games]) =>
  Array<string>(games).fill(use),
);
const CLEAR_GAIN = 0.1;
const HARM = 0.01;
const MINUTES = 60_000;

interface Filmed {
  title: string;
  transcript: string;
  video: Buffer;
}

/** Games that an earlier call left open are left out. */
async function train(page: Page, games: Filmed[]): Promise<HeadFile> {
  await openFiles(
    page,
    games.flatMap(({ title, transcript, video }) => [
      textFile(`${title}.json`, transcript),
      { name: `${title}.mp4`, mimeType: 'video/mp4', buffer: video },
    ]),
  );
  // Files that have been read bring up the Game view.
  await expect(page.getByRole('option', { name: games.at(-1)!.title })).toBeAttached();
  await expectStatus(page, 'done', 10 * MINUTES);
  await showView(page, 'Fusion');
  for (const use of await page.getByLabel(/^Use of /).all()) await use.selectOption('none');
  for (const [place, { title }] of games.entries()) {
    await page.getByLabel(`Use of ${title}`, { exact: true }).selectOption(USES[place]!);
  }
  await page.getByRole('button', { name: 'Train a head' }).click();
  const outcome = page.getByRole('heading', { name: `${games[0]!.title} and` });
  const failure = page.getByRole('region', { name: 'Games to learn from' }).getByRole('alert');
  await expect(outcome.or(failure)).toBeVisible({ timeout: 40 * MINUTES });
  await expect(outcome).toBeVisible();
  return readHead(await exportHead(page));
}

const decidedF1 = ({ f1 }: RowScores) => (f1.Accusation + f1.Defense) / 2;

function print(title: string, { report, lambda, layers, textModel, encoder }: HeadFile) {
  const percent = (share: number) => (100 * share).toFixed(1);
  const usingVideo = STRATEGIES.filter(
    (one) => layers[one] && columnsOf(layers[one]) > textModel.embeddingSize,
  );
  console.log(`\n${title}: ${textModel.id}, ${encoder.id} (${encoder.profile}), seed ${SEED}`);
  console.log(
    `λ ${lambda}; video used for ${usingVideo.join(', ') || 'nothing'}; utterances`,
    report.utterances,
  );
  console.table(
    Object.entries(report.scores).map(([mode, { avgF1, interval, f1, jointAccuracy }]) => ({
      mode,
      'Avg F1': percent(avgF1),
      '95%': interval?.map(percent).join(' to '),
      Accusation: percent(f1.Accusation),
      Defense: percent(f1.Defense),
      Joint: percent(jointAccuracy),
    })),
  );
}

test('video wins where a gesture decides the label, and does no harm where it is unrelated', async ({
  page,
}, info) => {
  const games: Filmed[] = [];
  for (const place of USES.keys()) {
    const [title, seed] = [`Gestures ${place + 1}`, 1000 * SEED + place];
    const cues = inventGame(seed);
    const path = info.outputPath(`${title}.mp4`);
    await film(cues, seed, path);
    games.push({ title, transcript: transcriptOf(title, cues), video: await readFile(path) });
  }
  await page.goto('./');

  const related = await train(page, games);
  print('The gesture decides', related);
  await page.screenshot({ path: info.outputPath('fusion.png') });

  // The same transcripts, each with the video of another game.
  const unrelated = await train(
    page,
    games.map(({ title, transcript }, place) => {
      const renamed = title.replace('Gestures', 'Unrelated');
      const { video } = games[(place + 1) % games.length]!;
      return { title: renamed, transcript: transcript.replaceAll(title, renamed), video };
    }),
  );
  print('The video is unrelated', unrelated);

  const { base, context, withoutVideo, ...withVideo } = related.report.scores;
  for (const video of Object.values(withVideo)) {
    expect.soft(video.avgF1).toBeGreaterThan(Math.max(base.avgF1, context.avgF1) + CLEAR_GAIN);
    // The control learns that an open line is one of the two, but not which.
    expect.soft(decidedF1(video)).toBeGreaterThan(decidedF1(withoutVideo) + CLEAR_GAIN);
  }
  const { scores } = unrelated.report;
  expect
    .soft(scores.video.avgF1)
    .toBeGreaterThan(Math.max(scores.base.avgF1, scores.withoutVideo.avgF1) - HARM);
  expect.soft(scores['context+video'].avgF1).toBeGreaterThan(scores.context.avgF1 - HARM);
  // Nor may it seem to help, which would mean that test labels leak.
  expect.soft(decidedF1(scores.video)).toBeLessThan(decidedF1(scores.withoutVideo) + CLEAR_GAIN);
});
