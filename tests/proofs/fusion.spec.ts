// A test of the mechanism on drawn games, through the page's own decoder, encoder, text model and trainer.
// It says nothing about accuracy on real games. Needs ffmpeg.
// From so few games, the shipped encoder's head learns the thrown-up hands but not the pointing.
import { expect, test } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import type { RowScores } from '../../src/fusion/report';
import { filmGame, grainyCamera, inventGame, transcriptOf } from './gesture-games';
import { print, train, usesOf, type Filmed } from './head-training';

const SEED = Number(process.env.SEED ?? 1);
/** A folder to load in place of the shipped encoder. */
const { ENCODER } = process.env;
const USES = usesOf({ train: 6, validation: 3, test: 5 });
const CLEAR_GAIN = 0.1;
const HARM = 0.01;

const decidedF1 = ({ f1 }: RowScores) => (f1.Accusation + f1.Defense) / 2;

test('video wins where a gesture decides the label, and does no harm where it is unrelated', async ({
  page,
}, info) => {
  const games: Filmed[] = [];
  for (const [place, use] of USES.entries()) {
    const [title, seed] = [`Gestures ${place + 1}`, 1000 * SEED + place];
    const cues = inventGame(seed);
    const path = info.outputPath(`${title}.mp4`);
    await filmGame(cues, grainyCamera(seed), path);
    games.push({ title, use, transcript: transcriptOf(title, cues), video: await readFile(path) });
  }
  await page.goto('./');
  if (ENCODER) {
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByLabel('Video encoder folder').setInputFiles(ENCODER);
    await expect(page.getByText('Now using the encoder')).toBeVisible({ timeout: 300_000 });
    await page.keyboard.press('Escape');
  }

  const related = await train(page, games);
  print('The gesture decides', related);
  await page.screenshot({ path: info.outputPath('fusion.png') });

  // The same transcripts, each with the video of another game.
  const unrelated = await train(
    page,
    games.map(({ title, use, transcript }, place) => {
      const renamed = title.replace('Gestures', 'Unrelated');
      const { video } = games[(place + 1) % games.length]!;
      return { title: renamed, use, transcript: transcript.replaceAll(title, renamed), video };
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
