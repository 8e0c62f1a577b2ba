// Other games in the sample's room, for the sample's head to learn from. None has a line of the sample's.
import { CAST, type Gesture } from '../../scripts/sample/screenplay';
import { seededRandom } from '../../src/metrics/random';
import type { LabelledCue } from './gesture-games';

const UTTERANCES = 36;
const OPEN_SHARE = 0.6;
const PAUSE_SECONDS = 0.6;
const lines = (text: string) => text.trim().split(/\s*[|\n]\s*/);

/** An Accusation when the speaker points, a Defense when they throw up their hands, and otherwise nothing. */
const OPEN_LINES = lines(`
  Well, just look. | You can all see how it is. | There you go, then. | I mean, really. | That says it all.
  So that is where we are. | Think about that for a moment. | Look at this, people. | Here we go again.
  And there it is. | Oh, please. | Unbelievable. | This is what I mean. | Right here, folks. | Just so you know.
  Honestly, friends. | Of all the things. | Well, well, well. | That is all I have to say. | It is quite obvious.
  Make of that what you will. | You heard it, everybody. | Good grief. | So much for that. | Dear me.
  This one. | Same as always. | What a surprise. | I rest my case. | No more needs saying. | Seriously, now.
  Plain as day. | Ladies and gentlemen. | That way, people. | After all this. | It speaks for itself.`);

/** Their labels stand whatever the hands do. `#` is another player. */
const PLAIN_LINES = Object.entries({
  'Identity Declaration': `I'm the drunk. | I started as the hunter. | I'm a mason, by the way. | I was the tanner.
    My card was the seer. | I am just a plain villager. | I woke up as the minion, I admit it.`,
  Accusation: `# is a wolf, I know it. | I think # is lying. | #, you're the minion. | # is acting very strangely.
    I don't believe # for a second. | That story is made up. | It has to be #.`,
  Interrogation: `#, what card did you have? | Whose card did you look at? | What did you do at night, #?
    Why should we believe you? | Who went first? | Did you switch anybody, #? | Is anyone else a mason?`,
  'Call for Action': `We all vote for #, agreed. | We should kill #. | Everybody point at #. | Say your role now, #.
    Let's go round the table. | Vote with me on this. | Don't vote yet.`,
  Defense: `I'm not the wolf here. | It isn't me, I swear. | # is being honest. | I can vouch for #.
    I have no reason to lie. | # is on our team. | I am good, trust me.`,
  Evidence: `I looked at #'s card. | I saw a tanner in the middle. | I swapped # with myself. | My card never moved.
    I checked two cards in the centre. | I heard # move in the night. | I took #'s card and saw a mason.`,
  'No Strategy': `Okay. | This is a strange round. | Pass the crisps. | Morning, all. | One minute to go. | Yes.
    I don't remember. | I need more tea. | Hmm, right. | This game is hard.`,
}).map(([label, texts]) => ({ label, texts: lines(texts) }));

export function rehearse(seed: number): LabelledCue[] {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)]!;
  let free = 0;
  return Array.from({ length: UTTERANCES }, () => {
    const speaker = pick(CAST);
    const other = pick(CAST.filter((name) => name !== speaker));
    const start = free;
    free += pick([2, 2, 3]);
    const cue = { speaker, start, end: free - PAUSE_SECONDS, sound: new Float32Array() };
    // With fewer idle hands than pointing ones, the head takes any open line for an Accusation.
    const [meaning, gesture] = pick<[string, Gesture]>([
      ...Array(3).fill(['Accusation', other]),
      ['Defense', 'shrug'],
      ...Array(3).fill(['No Strategy', 'talk']),
      ['No Strategy', 'self'],
    ]);
    if (random() < OPEN_SHARE) return { ...cue, text: pick(OPEN_LINES), label: meaning, gesture };
    const { label, texts } = pick(PLAIN_LINES);
    return { ...cue, text: pick(texts).replace('#', other), label, gesture };
  });
}

/** Browsers scale a frame with different filters, so the games differ in size, sharpness and colour. */
export function cameraOf(seed: number): string[] {
  const random = seededRandom(seed);
  const between = (low: number, high: number) => (low + (high - low) * random()).toFixed(3);
  const trim = Math.floor(random() * 3);
  const [height, filter] = [
    [112, 'bilinear'],
    [112, 'lanczos'],
    [180, 'area'],
    [360, 'bicubic'],
    [540, 'bicubic'],
  ][seed % 5]!;
  return [
    `crop=iw-${2 * trim}:ih-${trim}:${Math.round(2 * trim * random())}:${Math.round(trim * random())}`,
    `scale=-2:${height}:flags=${filter},format=yuv420p`,
    `eq=brightness=${between(-0.02, 0.02)}:saturation=${between(0.9, 1.1)}`,
  ];
}
