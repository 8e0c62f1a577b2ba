import fc from 'fast-check';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { exportAs, type ExportFormat } from '../../../src/formats/exports';
import { childrenNamed, parseXml } from '../../../src/formats/transcripts/xml';
import type { AnalysedGame } from '../../../src/game/analysis';
import type { Game } from '../../../src/game/game';
import { analysisWith, awkwardText, someStrategies, utterance } from './games';
import { read } from './read';

const GAME: AnalysedGame = {
  title: 'Night <1>',
  players: [
    { name: 'Ada', startRole: 'Seer', endRole: 'Robber', votedFor: '=Ben' },
    { name: '=Ben', startRole: null, endRole: null, votedFor: null },
  ],
  utterances: [
    utterance('4', 'Ada', 3.25, '<script>alert(1)</script> --> & more', {
      end: 5,
      labels: ['Accusation', 'Evidence'],
      strategies: ['Defense'],
    }),
    utterance('4-2', '=Ben', 8, '=HYPERLINK("x")', { labels: [] }),
    utterance('9', null, 9, '-No', { strategies: ['Interrogation'] }),
  ],
  votes: { paper: [], full: [] },
};
const FORMATS = ['csv', 'dataset', 'webvtt', 'elan'] as const;

const exported = async (format: ExportFormat, ...games: AnalysedGame[]) =>
  (await exportAs(format, analysisWith(...games))).content;
const readBack = async (format: ExportFormat, ...games: AnalysedGame[]): Promise<Game[]> =>
  (await read(await exported(format, ...games))).games;
const essence = ({ utterances }: Game) =>
  utterances.map(({ id, speaker, start, text, labels }) => ({ id, speaker, start, text, labels }));

describe.each(FORMATS)('%s', (format) => {
  it('reads back with a person’s labels, never the model’s, and without remark', async () => {
    const { games, warnings, leftOut } = await read(await exported(format, GAME));
    expect([games[0]!.title, essence(games[0]!), warnings, leftOut]).toEqual([
      GAME.title,
      essence(GAME),
      [],
      [],
    ]);
    expect(await exported(format, GAME)).toContain('Interrogation');
  });

  it('reads back any text and any name', async () => {
    const line = fc.record({
      speaker: fc.option(awkwardText),
      text: awkwardText,
      labels: fc.option(someStrategies),
      strategies: someStrategies,
    });
    const readsBack = fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 5 }), async (lines) => {
      const utterances = lines.map(({ speaker, text, ...more }, index) =>
        utterance(`${index + 1}`, speaker, index * 1.5, text, more),
      );
      const game = { ...GAME, utterances };
      expect(essence((await readBack(format, game))[0]!)).toEqual(essence(game));
    });
    await fc.assert(readsBack, { seed: 2, numRuns: 60 });
  });

  it('keeps the order of utterances that start together, or have no time', async () => {
    for (const start of [7, null]) {
      const utterances = ['Ben', 'Ada', 'Ada', 'Ben'].map((name, index) =>
        utterance(`${index}`, name, start, 'Yes'),
      );
      expect((await readBack(format, { ...GAME, utterances }))[0]!.utterances.map(({ id }) => id)).toEqual([
        '0',
        '1',
        '2',
        '3',
      ]);
    }
  });
});

describe('exports', () => {
  it.each(['csv', 'dataset'] as const)('%s keeps several games, with roles and votes', async (format) => {
    const games = await readBack(format, GAME, GAME);
    expect(games.map(({ players }) => players)).toEqual([GAME.players, GAME.players]);
  });

  it('no CSV cell is a formula', async () => {
    const cells = Papa.parse<string[]>(String(await exported('csv', GAME))).data.flat();
    expect(cells).toContain(`'=HYPERLINK("x")`);
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });

  it('WebVTT escapes markup, and is on the video’s clock', async () => {
    expect(await exported('webvtt', { ...GAME, videoOffsets: [60] })).toContain(
      '4\n00:01:03.250 --> 00:01:05.000\n<v Ada>&lt;script&gt;alert(1)&lt;/script&gt; --&gt; &amp; more</v>\n<c.person>[Person: Accusation | Evidence]</c>\n<c.model>[Model: Defense]</c>\n',
    );
  });

  it('ELAN’s annotations do not overlap on a tier', async () => {
    const utterances = [1, 1, 1, 1.5].map((start, index) =>
      utterance(`${index}`, 'Ada', start, 'Yes', { end: 9 }),
    );
    const root = parseXml(String(await exported('elan', { ...GAME, utterances })));
    const times = childrenNamed(childrenNamed(root, 'TIME_ORDER')[0], 'TIME_SLOT').map(({ attributes }) => [
      attributes.TIME_SLOT_ID,
      Number(attributes.TIME_VALUE),
    ]);
    expect(times).toEqual(
      [1000, 1166, 1166, 1333, 1333, 1500, 1500, 9000].map((time, index) => [`ts${index + 1}`, time]),
    );
  });

  it('WebVTT has only what ffmpeg reads: plain braces, and no cue that begins like a comment', async () => {
    const ids = ['NOTE', 'NOTES', 'STYLE', 'REGION', 'WEBVTT'];
    const game = { ...GAME, utterances: ids.map((id, index) => utterance(id, 'Ada', index, '{i}So')) };
    const cues = String(await exported('webvtt', game))
      .split('\n\n')
      .slice(1);
    expect(cues.filter((cue) => cue.includes('>{i}So<') && !/^[A-Z]/.test(cue))).toHaveLength(ids.length);
    expect(essence((await readBack('webvtt', game))[0]!)).toEqual(essence(game));
  });

  it('keeps the mark of an accepted prediction, or says that it is lost', async () => {
    const line = utterance('1', 'Ada', 0, 'It was you.', { labels: ['Accusation'], accepted: true });
    const game = { ...GAME, utterances: [line] };
    expect((await readBack('dataset', game))[0]!.utterances[0]!.accepted).toBe(true);
    for (const format of ['csv', 'webvtt', 'elan'] as const) {
      expect((await exportAs(format, analysisWith(game))).warning).toContain('1 accepted prediction as');
      expect((await exportAs(format, analysisWith(GAME))).warning).toBeUndefined();
    }
  });

  it.each(['webvtt', 'elan'] as const)('%s keeps lines before the video out of its way', async (format) => {
    const game = { ...GAME, videoOffsets: [-8.5] };
    const { content, warning } = await exportAs(format, analysisWith(game));
    expect(warning).toContain('will not show 1 utterance from before the video’s start');
    expect(String(content).match(/ --> |<ALIGNABLE_ANNOTATION/g)).toHaveLength(2);
    const starts = [-5.25, 0, 0.5];
    expect(essence((await read(content)).games[0]!)).toEqual(
      essence(GAME).map((line, index) => ({ ...line, start: starts[index] })),
    );
  });

  it.each(['webvtt', 'elan'] as const)(
    '%s of a game wholly before its video keeps its times',
    async (format) => {
      expect(essence((await readBack(format, { ...GAME, videoOffsets: [-60] }))[0]!)).toEqual(essence(GAME));
    },
  );

  it('our ELAN file that was synchronised in ELAN gives the offset', async () => {
    const { content } = await exportAs('elan', analysisWith(GAME), ['night.mp4']);
    const { games } = await read(String(content).replace('MIME_TYPE', 'TIME_ORIGIN="2500" MIME_TYPE'));
    expect(games[0]!.videoOffsets).toEqual([2.5]);
  });

  it('ELAN keeps a speaker called default apart from the unknown one', async () => {
    const utterances = [
      utterance('a', 'default', 1, 'Yes', { labels: ['Defense'] }),
      utterance('b', null, 1, 'No', { labels: ['Evidence'] }),
      utterance('c', 'default-2', 4, 'Well', { labels: [] }),
    ];
    const game = { ...GAME, utterances };
    const tiers = String(await exported('elan', game)).match(/TIER_ID="[^"]*"/g);
    expect(new Set(tiers).size).toBe(12);
    expect(essence((await readBack('elan', game))[0]!)).toEqual(essence(game));
  });

  it('several games of WebVTT come as an archive with a file each', async () => {
    expect(Object.keys(unzipSync((await exported('webvtt', GAME, GAME)) as Uint8Array))).toEqual([
      'night 1.vtt',
      'night 1-2.vtt',
    ]);
  });
});
