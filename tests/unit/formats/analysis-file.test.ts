import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writeAnalysis } from '../../../src/formats/analysis-file';
import { anyAnalysis } from './games';
import { read } from './read';

const VERSION_1 = readFileSync(new URL('../../fixtures/analysis-version-1.json', import.meta.url), 'utf8');

describe('the analysis file', () => {
  it('opens version 1', async () => {
    const { saved, games, warnings } = await read(VERSION_1);
    expect(saved).toEqual(JSON.parse(VERSION_1));
    expect(games[0]!.utterances[1]).toEqual({
      id: '9',
      speaker: null,
      start: null,
      end: null,
      text: 'Hm.',
      labels: null,
    });
    expect(warnings).toEqual([]);
  });

  it('reads back exactly', async () => {
    const readsBack = fc.asyncProperty(anyAnalysis, async (analysis) => {
      expect((await read(writeAnalysis(analysis))).saved).toEqual(analysis);
    });
    await fc.assert(readsBack, { seed: 1, numRuns: 100 });
  });

  it('opens games whose predictions are missing, and says so', async () => {
    const { games, saved, warnings } = await read(VERSION_1.replace('"probabilities"', '"scores"'));
    expect([games.length, saved, warnings]).toEqual([
      1,
      undefined,
      [expect.stringContaining('games[0].utterances[0].probabilities is missing')],
    ]);
  });

  it.each([
    [
      '"version": 1',
      '"version": 2, "games": null',
      'game: This analysis file is version 2, from a newer Werewolf Lens.',
    ],
    ['"start": 3.2', '"start": "soon"', 'games[0].utterances[0].start is “soon”; it should be number.'],
    ['"Defense"]', '"Flattery"]', 'games[0].utterances[0].labels[1] is “Flattery”'],
    ['"id": "9"', '"id": "7"', 'two utterances have the id “7”'],
  ])('refuses %s changed to %s', async (from, to, message) => {
    await expect(read(VERSION_1.replace(from, to))).rejects.toThrow(message);
  });
});
