import { newPlayer, type Game, type Utterance } from '../../src/game/game';

export function line(id: string, speaker: string | null, start: number | null, text: string): Utterance {
  return { id, speaker, start, end: null, text, labels: null };
}

/** A staged round for tests of editing and keeping. */
export function smallGame(): Game {
  return {
    title: 'Kitchen table',
    players: [
      { name: 'Maren', startRole: 'Seer', endRole: null, votedFor: 'Tobin' },
      { name: 'Tobin', startRole: 'Werewolf', endRole: 'Robber', votedFor: 'Ilse' },
      { ...newPlayer('Ilse'), votedFor: 'Tobin' },
    ],
    utterances: [
      line('1', 'Narrator', 0, 'Everyone, wake up.'),
      { ...line('2', 'Maren', 2, 'I am the seer. Tobin lies.'), labels: ['Identity Declaration'] },
      { ...line('3', 'Maren', 4, 'Vote for him.'), labels: ['Call for Action'] },
      line('4', 'Tobin', 6, 'That’s not true, Zoë (really).'),
      line('5', null, 9, 'Who is left?'),
    ],
  };
}
