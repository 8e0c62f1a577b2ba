import { describe, expect, it } from 'vitest';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { writeCsv } from '../../../src/formats/transcripts/tables/delimited';
import { EXPECTED, read, sample } from './read';
import { RUNNING_TEXT, WORDS } from './round';

const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join('\n');

describe('a reading is doubted', () => {
  it.each([
    ['One utterance holds 48', JSON.stringify({ text: `${RUNNING_TEXT} ${RUNNING_TEXT}` })],
    ['a single word', WORDS.map(({ name, text }) => `${name}: ${text}`).join('\n')],
    ['30 speakers', times(60, (at) => `Guest ${at % 30}x (0:${10 + (at >> 1)}): I am here.`)],
    ['numbers or times, such as “3.5”', `speaker,text\n${times(6, (at) => `${at + 3}.5,I am here.`)}`],
    ['numbers or times, such as “Speaker 1”', `speaker,text\n${times(6, (at) => `${at + 1},I am here.`)}`],
    ['lasts 100 hours', 'Ada (0:01): I am here.\nBen (100:00:00): And I.'],
    [
      'take 2 seconds',
      `start (ms),speaker,text\n${times(12, (at) => `${at * 5},Ada,I am the one true Seer.`)}`,
    ],
    ['Times are left in its text', times(5, (at) => `Ada: I am here 0:0${at}`)],
    [
      'of the file’s text is left out',
      `WEBVTT\n\n00:01.000 --> 00:02.000\nHello there.\n\n${times(9, () => 'This cue has lost its times.\n')}`,
    ],
  ])('for %j', async (doubt, text) => {
    expect((await read(text)).doubts).toEqual([expect.stringContaining(doubt)]);
  });

  it('for none of the samples, nor for a pasted paragraph', async () => {
    for (const name of Object.keys(EXPECTED)) expect((await read(sample(name))).doubts, name).toEqual([]);
    expect((await read(RUNNING_TEXT.repeat(3), { pasted: true })).doubts).toEqual([]);
  });
});

describe('own columns', () => {
  const TABLE =
    ',game,speaker,text,condition,Note,Note,role\n0,1,Ada,Hi.,face,loud,x,Seer\n1,1,Ben,Ho.,face,,,Drunk\n2,2,Ada,Hm.,video,,,Mason\n3,2,Ben,So.,video,=1+1,,';

  it('go to the game where they hold throughout, and otherwise to the line', async () => {
    const { games } = await read(TABLE);
    expect(
      games.map(({ columns, utterances, players }) => [
        columns,
        utterances.map((line) => line.columns),
        players[0]!.startRole,
      ]),
    ).toEqual([
      [{ condition: 'face' }, [{ Note: 'loud', 'Note-2': 'x' }, undefined], 'Seer'],
      [{ condition: 'video' }, [undefined, { Note: '=1+1' }], 'Mason'],
    ]);
  });

  it('outlast the analysis file and a link, and are never this project’s own output', async () => {
    const { games } = await read(TABLE);
    expect((await read(JSON.stringify({ format: 'werewolf-lens', version: 1, games }))).games).toEqual(games);
    const link = await writeLink('https://example.org/', { shared: { game: games[0]! } });
    expect((await readLink(new URL(link).hash))?.shared?.game).toEqual(games[0]);
    const predicted = games.map((game) => ({
      ...game,
      utterances: game.utterances.map((line) => ({ ...line, strategies: [] })),
    }));
    expect(JSON.stringify((await read(writeCsv(predicted))).games)).not.toContain('model');
  });

  it('are not taken for speakers, and are read from the dataset’s layout too', async () => {
    const [table] = (await read('start,text,condition\n3,Hi.,Face\n9,Ho.,Face\n14,Hm.,Video')).games;
    expect(table!.utterances[0]).toMatchObject({ speaker: null, columns: { condition: 'Face' } });
    const Dialogue = [1, 2].map((day) => ({ utterance: 'Hi.', day, site: 'north' }));
    const [game] = (await read(JSON.stringify({ Dialogue, condition: 'face', warning: 'NA' }))).games;
    expect([game!.columns, game!.utterances[1]!.columns]).toEqual([
      { condition: 'face', site: 'north' },
      { day: '2' },
    ]);
  });

  it('keep roles that change, with a warning, and give roles to speakers named in the text', async () => {
    const changing = await read('speaker,text,role\nAda,Hi.,Seer\nAda,Hm.,Mason');
    expect(changing.games[0]).toMatchObject({
      players: [{ startRole: 'Seer' }],
      utterances: [{}, { columns: { role: 'Mason' } }],
    });
    expect(changing.warnings).toEqual([expect.stringContaining('several roles')]);
    const inText = await read('text,role\nAda: Hi.,Seer\nBen: Hm.,Mason');
    expect(inText.games[0]!.players.map(({ startRole }) => startRole)).toEqual(['Seer', 'Mason']);
  });
});
