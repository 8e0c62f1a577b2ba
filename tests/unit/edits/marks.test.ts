import { openAsBlob, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { markFrom, sameSeating, seatByMarks, seatingByMarks } from '../../../src/analysis/edits/marks';
import { renameSpeaker } from '../../../src/analysis/edits/players';
import { readBundle, writeBundle } from '../../../src/formats/sharing/bundle';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { readTranscript } from '../../../src/formats/transcripts/read-transcript';
import { bindingOf, mismatchOf } from '../../../src/fusion/binding';
import { readHead } from '../../../src/fusion/head-file';
import { newPlayer } from '../../../src/game/game';
import { fingerprintOf } from '../../../src/media/fingerprint';
import { identityOf } from '../../../src/video/features';

const sample = (await readTranscript('alibi.json', readFileSync('public/sample/alibi.json'))).games[0]!;
const seated = (seats: Record<string, [number, number]>) =>
  Object.entries(seats).map(([name, [x, y]]) => ({
    ...newPlayer(name),
    mark: { x, y, width: 0.1, height: 0.1 },
  }));
const orderOf = (seats: Record<string, [number, number]>) =>
  seatingByMarks(seated(seats))
    ?.map(({ name }) => name)
    .join('');

test('a drag in any direction is its box, a click is a box below the face, and both stay in the picture', () => {
  expect(markFrom({ x: 0.6, y: 1.2 }, { x: 0.4, y: 0.5 }, 5)).toEqual({
    x: 0.4,
    y: 0.5,
    width: 0.2,
    height: 0.5,
  });
  expect(markFrom({ x: 0.05, y: 0.3 }, { x: 0.06, y: 0.3 }, 3)).toEqual({
    x: 0,
    y: 0.18,
    width: 0.15,
    height: 0.44,
  });
});

test('seats run left to right along a row, and clockwise around a table', () => {
  expect(orderOf({ B: [0.4, 0.52], D: [0.9, 0.5], A: [0.1, 0.5], C: [0.6, 0.48] })).toBe('ABCD');
  expect(orderOf({ D: [0.6, 0.8], B: [0.3, 0.2], A: [0.35, 0.8], C: [0.7, 0.2] })).toBe('ABCD');
  expect(seatingByMarks([...seated({ A: [0, 0], B: [0.4, 0], C: [0.8, 0] }), newPlayer('D')])).toBeNull();
});

test('the sample’s marks give its seating back, from any order', () => {
  const shuffled = { ...sample, seated: false, players: sample.players.toReversed() };
  expect(seatByMarks(shuffled)).toEqual(sample);
  expect(sameSeating([...sample.players.slice(2), ...sample.players.slice(0, 2)], sample.players)).toBe(true);
  expect(sameSeating(shuffled.players, sample.players)).toBe(false);
});

test('marks survive a rename, a link and a bundle', async () => {
  const marks = sample.players.map(({ mark }) => mark!);
  const shared = { game: renameSpeaker(sample, 'Juno', 'June') };
  const link = await readLink(new URL(await writeLink('https://example.org/', { shared })).hash);
  const bundle = await readBundle(await writeBundle({ shared, features: null, video: null }));
  expect(marks.every(({ width }) => width > 0)).toBe(true);
  for (const { game } of [(link as typeof bundle).shared, bundle.shared])
    expect(game.players.map(({ mark }) => mark)).toEqual(marks);
});

test('the sample’s link fits a QR code', async () => {
  const link = { shared: { game: sample }, video: 'sample/alibi.mp4' };
  expect((await writeLink('https://example.github.io/werewolf-lens/', link)).length).toBeLessThanOrEqual(
    2953,
  );
});

test('the sample’s head is for the sample’s video and the shipped models, and the video is small', async () => {
  const manifestOf = (model: string) => readFileSync(`models/${model}/manifest.json`, 'utf8');
  const head = readHead(manifestOf('sample-head'));
  const shipped = bindingOf(JSON.parse(manifestOf('strategy')), identityOf(JSON.parse(manifestOf('video'))));
  expect(mismatchOf(head, shipped)).toBeNull();
  expect(head.onlyFor).toBe(await fingerprintOf(await openAsBlob('public/sample/alibi.mp4')));
  expect(statSync('public/sample/alibi.mp4').size).toBeLessThan(8e6);
});
