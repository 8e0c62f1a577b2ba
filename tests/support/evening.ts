import { layOutClock } from '../../src/game/clock';
import type { Game, Utterance } from '../../src/game/game';
import { inferPlayers } from '../../src/game/players';

const CHATTER = [
  'Does anybody want more tea?',
  'I will put the kettle on.',
  'How was the trip to the coast?',
  'It rained the whole weekend.',
  'I still cannot believe you were the werewolf.',
  'Is there any pizza left?',
  'Hold on, my camera froze.',
  'There, I am back.',
];

export interface Joining {
  /** Seconds on each side of the chatter. */
  silence: number;
  /** Lines between two games. */
  chatter: number;
  /** Shortens the pauses inside the games too, such as their nights. */
  longestPause?: number;
  /** Each game has a clock of its own. */
  restarts?: boolean;
}

/** Games one after another on one clock, and the index of each one's first line. */
export function joinGames(
  games: readonly Game[],
  { silence, chatter, longestPause = Infinity, restarts }: Joining,
) {
  const [utterances, starts]: [Utterance[], number[]] = [[], []];
  let now = 0;
  const say = (id: string, speaker: string | null, text: string, after: number) =>
    utterances.push({ id, speaker, start: (now += after), end: null, text, labels: null });
  for (const [place, game] of games.entries()) {
    for (let line = 0; place > 0 && line < chatter; line++) {
      const { speaker } = game.utterances[line % game.utterances.length]!;
      say(`chatter${place}/${line}`, speaker, CHATTER[line % CHATTER.length]!, line ? 4 : silence + 4);
    }
    if (restarts) now = 0;
    starts.push(utterances.length);
    const { moments } = layOutClock(game);
    for (const [index, { id, speaker, text }] of game.utterances.entries()) {
      const pause = index ? Math.min(longestPause, moments[index]!.time - moments[index - 1]!.time) : 4;
      say(`${place}/${id}`, speaker, text, Math.max(0, pause) + (place && !index ? silence : 0));
    }
  }
  const evening: Game = { title: 'Friday', players: inferPlayers(utterances), utterances };
  return { evening, starts };
}

const ROUND = [
  'Everyone, close your eyes.',
  'I was the Seer, and I looked at the middle cards.',
  'I robbed Ada, so I am the Seer now.',
  'One of you is lying.',
  'I think Ben is the werewolf.',
  'Then we vote for Ben.',
  'Fine.',
];

/** Three short rounds, with tea between them. The second has no Cy. */
export function smallEvening(joining: Joining = { silence: 200, chatter: 3 }): Game {
  const rounds = [
    ['Ada', 'Ben', 'Cy'],
    ['Ben', 'Ada'],
    ['Cy', 'Ada', 'Ben'],
  ].map((names) => ({
    title: '',
    players: [],
    utterances: ROUND.map((text, index) => {
      const [speaker, start] = [names[index % names.length]!, index && 60 + index * 5];
      return { id: String(index + 1), speaker, start, end: null, text, labels: null };
    }),
  }));
  return joinGames(rounds, joining).evening;
}
