// Trains a fusion head as a user does: in the page, with its own decoder, encoder, text model and trainer.
import { expect, type Page } from '@playwright/test';
import { columnsOf } from '../../src/fusion/head';
import { readHead, type HeadFile } from '../../src/fusion/head-file';
import { STRATEGIES } from '../../src/game/strategy';
import { exportHead, showView } from '../browser/fusion-helpers';
import { expectStatus, openFiles, textFile } from '../browser/helpers';

const MINUTES = 60_000;

export interface Filmed {
  title: string;
  use: string;
  transcript: string;
  video: Buffer;
}

/** One for each game. */
export const usesOf = (counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([use, games]) => Array<string>(games).fill(use));

/** Games that an earlier call left open are left out. */
export async function train(page: Page, games: Filmed[]): Promise<HeadFile> {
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
  for (const { title, use } of games)
    await page.getByLabel(`Use of ${title}`, { exact: true }).selectOption(use);
  await page.getByRole('button', { name: 'Train a head' }).click();
  const outcome = page.getByRole('heading', { name: `${games[0]!.title} and` });
  const failure = page.getByRole('region', { name: 'Games to learn from' }).getByRole('alert');
  await expect(outcome.or(failure)).toBeVisible({ timeout: 80 * MINUTES });
  await expect(outcome).toBeVisible();
  return readHead(await exportHead(page));
}

export function print(title: string, { report, lambda, layers, textModel, encoder }: HeadFile) {
  const percent = (share: number) => (100 * share).toFixed(1);
  const usingVideo = STRATEGIES.filter(
    (one) => layers[one] && columnsOf(layers[one]) > textModel.embeddingSize,
  );
  console.log(`\n${title}: ${textModel.id}, ${encoder.id} (${encoder.profile})`);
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
