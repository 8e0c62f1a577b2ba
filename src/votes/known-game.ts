import { newPlayer, type Game } from '../game/game';
import type { Strategy } from '../game/strategy';

const LINES: [speaker: string, text: string, ...labels: Strategy[]][] = [
  ['Ada', 'I was the troublemaker. I swapped Bruno and Cleo.', 'Identity Declaration', 'Evidence'],
  ['Bruno', 'Good, because I was a werewolf.', 'Identity Declaration'],
  ['Cleo', "No, I'm the troublemaker. I'm not a werewolf.", 'Identity Declaration', 'Defense'],
  ['Dev', "You're lying. Or is Bruno the tanner?", 'Accusation', 'Interrogation'],
  ['Cleo', "Don't vote for me. Let's all vote left.", 'Defense', 'Call for Action'],
  ['Dev', 'I trust Ada. Cleo is a werewolf.', 'Accusation'],
  ['Ada', "I'm voting for Cleo.", 'Call for Action'],
];

/** An invented game whose votes the manifest records, to show when the features no longer fit the weights. */
export const KNOWN_GAME: Game = {
  title: 'Known answer',
  seated: true,
  players: ['Ada', 'Bruno', 'Cleo', 'Dev'].map(newPlayer),
  utterances: LINES.map(([speaker, text, ...labels], index) => ({
    id: String(index + 1),
    speaker,
    start: null,
    end: null,
    text,
    labels,
  })),
};
