import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PLAYERS = ['Odile', 'Pascoe', 'Quilla'];
const LINES: [text: string, ...labels: string[]][] = [
  ['Good morning, everybody.', 'No Strategy'],
  ['I am the seer.', 'Identity Declaration'],
  ['Whose card did you look at?', 'Interrogation'],
  ['I looked at Quilla and she is a werewolf.', 'Accusation', 'Evidence'],
  ['We should all vote for Quilla.', 'Call for Action'],
  ['That is not true, I would never lie.', 'Defense'],
];

/** An invented game in the dataset's shape. Its last line makes each number's text its own. */
export function madeUpRecord(number: number, source: 'Youtube' | 'Ego4D' = 'Youtube') {
  const lines = [...LINES, [`That was round ${number}.`, 'No Strategy']];
  return {
    ...(source === 'Youtube'
      ? {
          YT_ID: `made-up-${number}`,
          video_name: `Made Up  NIGHT #${number}`,
          startTime: '00:01:00',
          endTime: '00:01:08',
        }
      : { EG_ID: `made-up-${number}` }),
    Game_ID: `Game${number}`,
    playerNames: PLAYERS,
    startRoles: ['Villager', 'Seer', 'Werewolf'],
    endRoles: ['Villager', 'Seer', 'Werewolf'],
    votingOutcome: [2, 2, 1],
    Dialogue: lines.map(([utterance, ...annotation], index) => ({
      Rec_Id: index + 1,
      speaker: PLAYERS[[0, 1, 0, 1, 0, 2, 2][index]!]!,
      timestamp: `00:0${index}`,
      utterance: utterance!,
      annotation,
    })),
  };
}

export const madeUpVideoPath = (number: number) =>
  `Youtube/videos/Made Up  NIGHT #${number}_Game${number}.mp4`;

/** Eight games by path, without Ego4D's test split. Games 1 to 5 are YouTube's, and have `video`. */
export function madeUpDataset(
  video: Uint8Array = Uint8Array.from({ length: 50_000 }, (_, index) => index % 251),
) {
  const split = (source: 'Youtube' | 'Ego4D', ...numbers: number[]) =>
    JSON.stringify(numbers.map((number) => madeUpRecord(number, source)));
  const { EG_ID, Game_ID, Dialogue } = madeUpRecord(8, 'Ego4D') as { EG_ID: string } & ReturnType<
    typeof madeUpRecord
  >;
  return {
    'Youtube/split/train.json': split('Youtube', 1, 2),
    'Youtube/split/val.json': split('Youtube', 3, 4),
    'Youtube/split/test.json': split('Youtube', 5),
    'Ego4D/split/train.json': split('Ego4D', 6),
    'Ego4D/split/val.json': split('Ego4D', 7),
    'Ego4D/split/avalon.json': JSON.stringify([{ EG_ID, Game_ID, Dialogue }]),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((number) => [madeUpVideoPath(number), video])),
  } as Record<string, Uint8Array | string>;
}

export function writeMadeUpDataset(folder: string, contents = madeUpDataset()): string {
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
