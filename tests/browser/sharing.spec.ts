import { expect, test, type Page } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessible';
import { MADE_UP_GAME } from '../unit/sharing/made-up-game';
import { answerWith, startStaticHost } from '../support/static-host';
import { expectStatus, openFiles, textFile } from './helpers';
import { useTinyModels, withholdModels } from './models';
import { shortVideo, TWO_LINES } from './short-video';

const ANALYSIS = JSON.stringify({ format: 'werewolf-lens', version: 1, games: [MADE_UP_GAME] });
const transcript = (page: Page) => page.getByRole('group', { name: 'Utterances' });
const caption = (page: Page) => page.getByRole('region', { name: 'Current utterance' });
const follow = (page: Page, fragment: string) =>
  page.evaluate((hash) => void (location.hash = hash), fragment);

test('a link carries a game, its labels, a moment and a view', async ({ page, baseURL }) => {
  await useTinyModels(page);
  await page.goto('./');
  await openFiles(page, textFile('friday.json', ANALYSIS));
  await expect(transcript(page)).toContainText('That is a lie.');
  // The second utterance shares its time with the third.
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('Opens in').selectOption('Presentation');
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(field).toHaveValue(/#v=1&view=present&t=4&u=7&game=/);
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expectAccessible(page, 'dialog');
  const link = await field.inputValue();

  await page.goto('about:blank');
  await page.goto(link);
  await expect(caption(page)).toContainText('Whose card did you see?');
  await page.keyboard.press('PageUp');
  await expect(caption(page)).toContainText('Labelled: Identity Declaration');
  await expect(page).toHaveURL(baseURL!);

  await test.step('the stored game is still there beside it', async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('combobox', { name: 'Game', exact: true }).getByRole('option')).toHaveCount(
      2,
    );
  });

  await test.step('a cut link gets a message and changes nothing', async () => {
    await follow(page, new URL(link).hash.slice(0, -20));
    await expect(page.getByRole('alert')).toContainText('damaged or cut short');
    await expect(transcript(page)).toContainText('That is a lie.');
  });
});

test('a game that is too long for a link says so', async ({ page }) => {
  await page.route('**/*.onnx', (route) => route.abort());
  const lines = Array.from(
    { length: 300 },
    () => `Maren (00:01): ${randomBytes(200).toString('base64url')}\n`,
  );
  await page.goto('./');
  await openFiles(page, textFile('long.txt', lines.join('')));
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeDisabled();
});

test('hosted files open at once beside the site, and elsewhere only by consent', async ({ page }) => {
  await withholdModels(page);
  const [site, other] = [
    await startStaticHost('dist'),
    await startStaticHost('dist', { 'access-control-allow-origin': '*' }),
  ];
  try {
    for (const { overrides } of [site, other]) {
      overrides.set('games/a.json', answerWith('application/json', ANALYSIS));
      overrides.set('games/a.mp4', answerWith('video/mp4', shortVideo().buffer));
    }
    site.overrides.set('games/moved.json', (_, response) =>
      response.writeHead(302, { location: `${other.url}games/a.json` }).end(),
    );

    await page.goto(`${site.url}#analysis=games/missing.json`);
    await expect(page.getByRole('alert')).toContainText('answered 404 for missing.json');
    await expectStatus(page, 'error');
    await follow(page, '#analysis=games/moved.json');
    await expect(page.getByRole('alert')).toContainText('must not redirect elsewhere');

    await follow(page, `#analysis=${other.url}games/a.json&video=${other.url}games/a.mp4`);
    const agree = page.getByRole('button', { name: `Download from ${new URL(other.url).host}` });
    await expect(agree).toBeVisible();
    expect(other.requests).toEqual([]);
    await agree.click();
    await expect(page.locator('video')).toBeVisible();
    expect(new Set(other.requests.map(({ path }) => path))).toEqual(new Set(['games/a.json', 'games/a.mp4']));

    await follow(page, '#analysis=games/a.json&video=games/a.mp4&t=1.5&view=present');
    await expect(caption(page)).toContainText('I am the Seer.');
    await expect
      .poll(() => page.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
      .toBe(2);
  } finally {
    await Promise.all([site.close(), other.close()]);
  }
});

test('a video on another host plays before the whole of it has come', async ({ page }) => {
  await withholdModels(page);
  const other = await startStaticHost('dist', { 'access-control-allow-origin': '*' });
  const film = readFileSync('public/sample/alibi.mp4');
  const referrers = new Set<string | undefined>();
  // It never sends the second half.
  other.overrides.set('a.mp4', ({ headers }, response) => {
    referrers.add(headers.referer);
    const [from = 0, to = film.length - 1] = headers.range?.match(/\d+/g)?.map(Number) ?? [];
    const range = `bytes ${from}-${to}/${film.length}`;
    response.writeHead(206, { 'content-range': range, 'content-length': to + 1 - from });
    response.write(film.subarray(from, Math.min(to + 1, film.length / 2)));
    if (to < film.length / 2) response.end();
  });
  other.overrides.set('a.txt', answerWith('text/plain', TWO_LINES));
  try {
    await page.goto(`./#file=${other.url}a.txt&video=${other.url}a.mp4`);
    await page.getByRole('button', { name: 'Download from' }).click();
    await expect(transcript(page)).toContainText('Tobin is a werewolf.');
    await page.locator('video').evaluate((video: HTMLVideoElement) => video.play());
    await expect
      .poll(() => page.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
      .toBeGreaterThan(0.3);
    expect([...referrers]).toEqual([undefined]);
  } finally {
    await other.close();
  }
});

test('a bundle opens on another machine without running the video encoder', async ({
  page,
  browser,
  baseURL,
}) => {
  await useTinyModels(page);
  const encoderRequests = (tab: Page): string[] => {
    const urls: string[] = [];
    tab
      .context()
      .on('request', (request) => /models\/video\/.*\.onnx/.test(request.url()) && urls.push(request.url()));
    return urls;
  };
  const here = encoderRequests(page);
  await page.goto('./');
  await openFiles(page, [textFile('game.txt', TWO_LINES), shortVideo()]);
  await expect(page.locator('video')).toBeVisible();
  await expectStatus(page, 'done');
  await page.getByRole('button', { name: 'Share' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save bundle' }).click();
  const saved = await saving;
  const bundle = { name: saved.suggestedFilename(), mimeType: '', buffer: readFileSync(await saved.path()) };
  expect(bundle.name).toBe('game.werewolf');

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await useTinyModels(elsewhere);
  const there = encoderRequests(elsewhere);
  await elsewhere.goto('./');
  await openFiles(elsewhere, { ...bundle, buffer: bundle.buffer.subarray(0, -10) });
  await expect(elsewhere.getByRole('alert')).toContainText(
    'game.werewolf cannot be opened. The bundle is cut short',
  );
  await openFiles(elsewhere, bundle);
  await expect(transcript(elsewhere)).toContainText('Tobin is a werewolf.');
  await expectStatus(elsewhere, 'done');
  expect(
    await elsewhere.locator('video').evaluate((video: HTMLVideoElement) => video.duration),
  ).toBeGreaterThan(1);
  expect([here.length, there.length]).toEqual([1, 0]);
  await elsewhere.close();
});
