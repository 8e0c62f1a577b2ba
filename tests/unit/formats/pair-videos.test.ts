import { describe, expect, it } from 'vitest';
import { pairVideos, type Pairable } from '../../../src/features/intake/pair-videos';
import { isVideo } from '../../../src/formats/file-kind';

const fromFile = (fileName: string): Pairable => ({
  fileName,
  game: { title: fileName.replace(/\.\w+$/, '') },
});
const paired = (games: Pairable[], names: string[]) => {
  const pairs = pairVideos(
    games,
    names.map((name) => ({ name })),
  );
  return games.map((game) => pairs.get(game)?.name);
};

describe('videos', () => {
  it('pair with transcripts of the same name, whatever tools add to it', () => {
    const games = ['Game 1.srt', 'game_10.en.vtt', 'GMT1_Recording.transcript.vtt', 'game 2.csv'].map(
      fromFile,
    );
    expect(paired(games, ['game10.MP4', 'GMT1_Recording_1920x1080.mp4', 'game-01.mov'])).toEqual([
      'game-01.mov',
      'game10.MP4',
      'GMT1_Recording_1920x1080.mp4',
      undefined,
    ]);
  });

  it('pair with the dataset’s games, and not with their file', () => {
    const games = ['Game1', 'Game2'].map((gameId): Pairable => ({
      fileName: 'val.json',
      game: {
        title: gameId,
        origin: { source: 'Youtube', recordingId: 'made-up-1', videoName: 'A  night', gameId },
      },
    }));
    expect(paired(games, ['val.mp4', 'A  night_Game2.mp4'])).toEqual([undefined, 'A  night_Game2.mp4']);
  });

  it('are not chosen between when two have the name', () => {
    expect(paired([fromFile('game.txt')], ['game.mp4', 'game.mov'])).toEqual([undefined]);
  });

  it('are told by content', () => {
    const starts = [
      '\0\0\0\x20ftypisom',
      '\0\0\0\x08wide',
      '\x1aE\xdf\xa3',
      'The free man: hi',
      '\0\0\0\x18ftypheic',
    ];
    expect(starts.map((start) => isVideo(Buffer.from(start, 'latin1')))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});
