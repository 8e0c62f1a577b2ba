import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDatasetGames } from '../../../src/formats/transcripts/dataset-json';
import { read } from './read';

const record = (id: number, speaker: string, timestamp: string, annotation?: string[]) => ({
  Rec_Id: id,
  speaker,
  timestamp,
  utterance: ' Mm-hmm (affirmative). ',
  annotation,
});
const GAME = {
  YT_ID: 'made-up-1',
  video_name: 'A  made-up night',
  Game_ID: 'Game2',
  Dialogue: [
    record(2, 'Ada', '6:07', ['Evidence', 'Accusation']),
    record(5, 'Timer', '00:01', ['No Strategy']),
    record(6, 'Bem', '00:01', []),
    record(7, 'Cy', '00:02'),
  ],
  startTime: '00:10:00',
  endTime: '00:16:00',
  playerNames: ['Mo', 'Ada', 'Ben', 'Cy', 'Di'],
  startRoles: ['Moderator', 'Seer', 'Werewolf', 'NA', 'Revealer'],
  endRoles: ['Moderator', 'Seer', 'Center card', 'NA', 'Revealer'],
  votingOutcome: ['N/A', 2, 2, 'NA', 9],
};

describe('the dataset’s JSON', () => {
  it('keeps ids, order, speakers and text as they are', () => {
    const [game] = readDatasetGames([GAME]);
    expect(game!.utterances.map(({ id, speaker, start, labels }) => [id, speaker, start, labels])).toEqual([
      ['2', 'Ada', 367, ['Accusation', 'Evidence']],
      ['5', 'Timer', 1, []],
      ['6', 'Bem', 1, []],
      ['7', 'Cy', 2, null],
    ]);
    expect(game!.utterances[0]!.text).toBe('Mm-hmm (affirmative).');
    expect(game).toMatchObject({
      title: 'A made-up night, Game2',
      origin: { source: 'Youtube', recordingId: 'made-up-1', gameId: 'Game2', videoName: 'A  made-up night' },
    });
  });

  it('counts votes in the list that has the moderator, and then leaves the moderator out', () => {
    expect(
      readDatasetGames(GAME)[0]!.players.map(({ name, startRole, votedFor }) => [name, startRole, votedFor]),
    ).toEqual([
      ['Ada', 'Seer', 'Ben'],
      ['Ben', 'Werewolf', 'Ben'],
      ['Cy', null, null],
      ['Di', 'Revealer', null],
    ]);
  });

  it('infers the players of a game that lists none', () => {
    const [game] = readDatasetGames({ EG_ID: 'made-up-2', Game_ID: 'Game1', Dialogue: GAME.Dialogue });
    expect([game!.origin?.source, game!.players.map(({ name }) => name)]).toEqual([
      'Ego4D',
      ['Ada', 'Bem', 'Cy'],
    ]);
  });

  it.each([
    [record(1, 'Ada', 'soon', []), 'utterance 1 has the timestamp “soon”'],
    [record(1, 'Ada', '0:01', ['Flattery']), 'utterance 1 has the label “Flattery”'],
    [{ speaker: 'Ada' }, 'game: [0].Dialogue[0].utterance is missing.'],
  ])('refuses %j', async (bad, message) => {
    await expect(read(JSON.stringify([{ ...GAME, Dialogue: [bad] }]))).rejects.toThrow(message);
  });

  const folder = process.env.WEREWOLF_DATASET;
  it.skipIf(!folder)('gives the paper’s numbers of player pairs', () => {
    const pairs = (...splits: string[]): number =>
      splits
        .flatMap((split) => readDatasetGames(JSON.parse(readFileSync(`${folder}/${split}.json`, 'utf8'))))
        .reduce((sum, { players }) => sum + players.length ** 2, 0);
    expect([
      pairs('Youtube/split/train', 'Ego4D/split/train'),
      pairs('Youtube/split/val', 'Ego4D/split/val'),
      pairs('Youtube/split/test'),
    ]).toEqual([2741, 427, 659]);
  });
});
