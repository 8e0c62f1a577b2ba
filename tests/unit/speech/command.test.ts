import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { NEVER } from '../../../scripts/speech/vocabulary-graph';
import { plainWords } from '../../../src/analysis/plain-words';
import { toPcm, wavOf } from '../../../src/media/wav';
import { seededRandom } from '../../../src/metrics/random';
import { music } from '../../benchmarks/speech/room';
import parity from '../../fixtures/speech/parity.json';
import lines from '../../fixtures/speech/round.json';
import { hasSpeechModel, SPEECH_FIXTURES } from '../../support/speech';

const ROUND = `${SPEECH_FIXTURES}/round.wav`;
const folder = mkdtempSync(join(tmpdir(), 'werewolf-lens-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...words: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', ...words], { encoding: 'utf8' });
const analyse = (...words: string[]) =>
  run('src/cli/main.ts', 'analyse', '--model', 'tests/fixtures/tiny-models/strategy', ...words);
const captions = join(folder, 'round.srt');
const stamp = (seconds: number) => `00:01:${seconds.toFixed(3).padStart(6, '0').replace('.', ',')}`;
writeFileSync(
  captions,
  lines
    .map(({ start, text }, at) => `${at + 1}\n${stamp(start)} --> ${stamp(start + 1)}\n${text}\n`)
    .join('\n'),
);

test.each([
  [[ROUND, '--speakers', '2.5'], /--speakers takes a whole number/],
  [[captions, '--names', 'Anna'], /--names needs a recording/],
  [[captions, '--recording', 'tests/fixtures/video/tone.mp3'], /"mp3" sound.*ffmpeg -i/],
  [['tests/fixtures/video/vp8.webm'], /has no sound track/],
])('refuses %j with the cause', (words, cause) => {
  expect(analyse(...words)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
});

if (process.env.WEREWOLF_SPEECH !== 'off') run('scripts/speech/main.ts');

describe.skipIf(!hasSpeechModel())('with the speech model', { timeout: 180_000 }, () => {
  test('the packed graphs answer as PyTorch does, but for their 8 bits', () => {
    const { knownAnswer } = JSON.parse(readFileSync('models/speech/manifest.json', 'utf8'));
    const errors = parity.flatMap((value, at) =>
      knownAnswer.values[at] === NEVER ? [] : [Math.abs(knownAnswer.values[at] - value)],
    );
    expect(errors.length).toBeGreaterThan(15);
    expect(Math.max(...errors)).toBeLessThan(0.4);
  });

  test('transcribes a round, and names its voices', () => {
    const [game] = JSON.parse(analyse(ROUND, '--speakers', '3', '--names', 'George,Anna,Ben').stdout).games;
    expect(game.utterances).toHaveLength(lines.length);
    for (const [at, { speaker, start, text }] of lines.entries()) {
      expect(game.utterances[at]).toMatchObject({ speaker, recognised: true });
      expect(plainWords(game.utterances[at].text)).toEqual(plainWords(text));
      expect(Math.abs(game.utterances[at].start - start)).toBeLessThan(0.4);
    }
  });

  test('gives captions their offset and speakers', () => {
    const [game] = JSON.parse(analyse(captions, '--recording', ROUND, '--speakers', '3').stdout).games;
    expect(Math.abs(game.videoOffsets[0] + 60)).toBeLessThan(0.3);
    expect(game.utterances.map(({ speaker }: { speaker: string }) => speaker.at(-1)).join('')).toBe('123123');
  });

  test('invents nothing in music', async () => {
    const path = join(folder, 'music.wav');
    writeFileSync(
      path,
      new Uint8Array(await wavOf(new Blob([toPcm(music(12, seededRandom(2)))]), 16_000).arrayBuffer()),
    );
    expect(analyse(path)).toMatchObject({ status: 1, stderr: expect.stringMatching(/no speech was heard/) });
  });
});
