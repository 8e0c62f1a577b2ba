// Generated games in which a gesture decides a label that the words leave open.
import { film, words } from '../../scripts/sample/film';
import { HEIGHT, stage, WIDTH } from '../../scripts/sample/scene';
import { CAST, type Gesture } from '../../scripts/sample/screenplay';
import type { Cue } from '../../scripts/sample/voices';
import { formatTime } from '../../src/game/clock';
import { seededRandom } from '../../src/metrics/random';

const UTTERANCES = 30;
const SECONDS_EACH = 2;
const FRAME_RATE = 2;
const OPEN_SHARE = 0.55;

/** An Accusation when the speaker points at someone, a Defense when they throw up their hands. */
const OPEN_LINES = [
  'Well, just look.',
  'Oh, come on now.',
  'You can all see how it is.',
  'There you go, then.',
  'I mean, really.',
  'That says it all.',
  'So that is where we are.',
  'Think about that for a moment.',
];

/** Their label stands whatever the hands do. `#` is another player. */
const PLAIN_LINES: [label: string, ...texts: string[]][] = [
  ['Identity Declaration', "I'm the seer.", 'I was a villager.', 'I started as the robber.', "I'm a mason."],
  ['Accusation', '# is the werewolf.', 'I think # is lying.', "#, you're the minion."],
  ['Interrogation', '#, what were you?', 'Whose card did you look at?', 'What did you do, #?'],
  ['Call for Action', "Let's all vote for #.", 'We should kill #.', 'Everybody point at #.'],
  ['Defense', "I'm not a werewolf.", "It's not me, I swear.", '# is telling the truth.'],
  ['Evidence', "I looked at #'s card.", 'I saw a tanner in the middle.', 'I swapped # with myself.'],
  ['No Strategy', 'Okay.', 'This is a strange round.', 'Pass the crisps.'],
];

export type LabelledCue = Cue & { label: string };

export function inventGame(seed: number): LabelledCue[] {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)]!;
  return Array.from({ length: UTTERANCES }, (_, place) => {
    const speaker = pick(CAST);
    const other = pick(CAST.filter((name) => name !== speaker));
    const start = place * SECONDS_EACH;
    const cue = { speaker, start, end: start + SECONDS_EACH, sound: new Float32Array() };
    if (random() < OPEN_SHARE) {
      const [label, gesture] = pick<[string, Gesture]>([
        ['Accusation', other],
        ['Defense', 'shrug'],
      ]);
      return { ...cue, text: pick(OPEN_LINES), label, gesture };
    }
    const [label, ...texts] = pick(PLAIN_LINES);
    return { ...cue, text: pick(texts).replace('#', other), label, gesture: pick<Gesture>(['talk', 'self']) };
  });
}

export function transcriptOf(title: string, cues: LabelledCue[]): string {
  const Dialogue = cues.map(({ speaker, start, text, label }, place) => ({
    Rec_Id: place + 1,
    speaker,
    timestamp: formatTime(start),
    utterance: text,
    annotation: [label],
  }));
  return JSON.stringify([{ title, Game_ID: title, Dialogue }]);
}

/** Each game has its own camera position, exposure and grain, so that no held-out frame is a training frame. */
export function grainyCamera(seed: number): string[] {
  const random = seededRandom(seed);
  return [
    `crop=${WIDTH - 32}:${HEIGHT - 18}:${Math.round(32 * random())}:${Math.round(18 * random())}`,
    'scale=640:360,format=yuv420p',
    `eq=brightness=${(0.08 * (random() - 0.5)).toFixed(3)}`,
    `noise=alls=4:allf=t:all_seed=${seed}`,
  ];
}

/** `camera` is a list of ffmpeg's filters. */
export function filmGame(cues: LabelledCue[], camera: string[], path: string) {
  // A cue that never comes, or the last line would end in the sample game's vote.
  const draw = stage([...cues, { ...cues[0]!, start: 1e6, end: 1e6 }]);
  const length = { seconds: cues.at(-1)!.start + SECONDS_EACH, frameRate: FRAME_RATE };
  return film(draw, length, [...words(`-vf ${camera.join()} -c:v libx264 -preset veryfast -g 20`), path]);
}
