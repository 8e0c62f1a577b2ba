import type { Game } from '../../../src/game/game';

/** The game in tests/fixtures/sharing. */
export const MADE_UP_GAME: Game = {
  title: 'Friday’s round & more #1',
  players: [
    { name: 'Zoë', startRole: 'Seer', endRole: 'Seer', votedFor: 'Ivo' },
    { name: 'Ivo', startRole: 'Werewolf', endRole: null, votedFor: null },
  ],
  utterances: [
    {
      id: '1',
      speaker: 'Zoë',
      start: 1.5,
      end: 3,
      text: 'I am the Seer. 🔮',
      labels: ['Identity Declaration'],
    },
    { id: '7', speaker: 'Ivo', start: 4, end: null, text: 'Whose card did you see?', labels: null },
    { id: '3', speaker: null, start: 4, end: null, text: '<b>Yours</b>, 100%.', labels: [] },
    { id: '4', speaker: 'Ivo', start: 9, end: null, text: 'That is a lie.', labels: null },
  ],
  videoOffsets: [0.5],
  staged: true,
};
