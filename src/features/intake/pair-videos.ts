import type { Game } from '../../game/game';

export interface Pairable {
  readonly game: Pick<Game, 'title' | 'origin' | 'evening'>;
  readonly fileName: string | null;
}

/** Words that tools add to the name of only one of the two files. */
const ADDED_WORDS =
  /^(?:transcripts?|transcription|captions?|subtitles?|subs|cc|video|recording|analysis|lens|en|us|gb|orig|auto|\d+x\d+|\d{3,4}p)$/;

function keyOf(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/\d+x\d+|\d{3,4}p\b|\p{L}+|\d+/gu) ?? [];
  return words
    .filter((word) => !ADDED_WORDS.test(word))
    .map((word) => word.replace(/^0+(?=\d)/, ''))
    .join(' ');
}

function keyOfFile(name: string): string {
  return keyOf(name.replace(/\.\w{1,5}$/, ''));
}

function keysOf({ game: { title, origin, evening }, fileName }: Pairable, aloneInFile: boolean): string[] {
  const recordings = origin ? [origin.videoName ?? origin.recordingId, origin.recordingId] : [];
  const keys = [
    ...recordings.map((name) => keyOf(`${name}_${origin?.gameId}`)),
    keyOf(title),
    keyOf(evening?.title ?? ''),
  ];
  return [...keys, fileName !== null && aloneInFile ? keyOfFile(fileName) : ''].filter(Boolean);
}

/** Gives each game the one video that has its name. Several labellings of a game share a video. */
export function pairVideos<Open extends Pairable, Video extends { name: string }>(
  games: readonly Open[],
  videos: readonly Video[],
): Map<Open, Video> {
  const byKey = new Map<string, Video | null>();
  for (const video of videos)
    byKey.set(keyOfFile(video.name), byKey.has(keyOfFile(video.name)) ? null : video);
  const pairs = new Map<Open, Video>();
  if (videos.length === 0) return pairs;
  for (const open of games) {
    const aloneInFile = !games.some(
      (other) => other.fileName === open.fileName && other.game.title !== open.game.title,
    );
    const video = keysOf(open, aloneInFile)
      .map((key) => byKey.get(key))
      .find(Boolean);
    if (video) pairs.set(open, video);
  }
  return pairs;
}
