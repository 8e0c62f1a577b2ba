// npm run sample:head: trains the sample's fusion head on other staged games, and writes it. Needs ffmpeg.
import { expect, test } from '@playwright/test';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { LINES } from '../../scripts/sample/screenplay';
import { withId, writeHead } from '../../src/fusion/head-file';
import { fingerprintOf } from '../../src/media/fingerprint';
import { filmGame, transcriptOf } from './gesture-games';
import { print, train, usesOf, type Filmed } from './head-training';
import { cameraOf, rehearse } from './rehearsals';

const USES = usesOf({ train: 20, validation: 5, test: 5 });
const FIRST_SEED = 101;
const NOTE =
  'It learnt from other drawn games in the sample’s room, where a gesture decides a label by construction. It is used for the sample alone, and says nothing about real video.';

test('the sample’s head learns what the drawn gestures mean', async ({ page }, info) => {
  const games: Filmed[] = [];
  for (const [place, use] of USES.entries()) {
    const [title, cues] = [`Rehearsal ${place + 1}`, rehearse(FIRST_SEED + place)];
    expect(cues.filter(({ text }) => LINES.some((line) => line[2] === text))).toEqual([]);
    const path = info.outputPath(`${title}.mp4`);
    await filmGame(cues, cameraOf(FIRST_SEED + place), path);
    games.push({ title, use, transcript: transcriptOf(title, cues), video: await readFile(path) });
  }
  await page.goto('./');
  const { id, ...trained } = await train(page, games);
  print('The sample’s head', { id, ...trained });
  expect(trained.report.scores.video.avgF1).toBeGreaterThan(trained.report.scores.withoutVideo.avgF1);

  const onlyFor = await fingerprintOf(new Blob([await readFile('public/sample/alibi.mp4')]));
  const head = await withId({
    ...trained,
    licence: 'Apache-2.0',
    name: 'Trained on staged video',
    notes: [NOTE],
    onlyFor,
  });
  await mkdir('models/sample-head', { recursive: true });
  await writeFile('models/sample-head/manifest.json', writeHead(head));
});
