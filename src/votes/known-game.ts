import type { Prediction } from '../game/analysis';
import { newPlayer, type Game } from '../game/game';
import type { MoveKind, PredictedMove } from '../game/moves';
import { perStrategy, type Strategy } from '../game/strategy';

const at = (kind: MoveKind, ...players: string[]): PredictedMove => ({
  kind,
  players,
  role: null,
  probability: 0.9,
});
const claim = (role: string): PredictedMove => ({ ...at('claim'), role });

const LINES: [speaker: string, text: string, strategies: Strategy[], ...moves: PredictedMove[]][] = [
  [
    'Ada',
    'I was the troublemaker. I swapped Bruno and Cleo.',
    ['Identity Declaration', 'Evidence'],
    claim('Troublemaker'),
    at('swap', 'Bruno', 'Cleo'),
  ],
  ['Bruno', 'Good, because I was a werewolf.', ['Identity Declaration'], claim('Werewolf')],
  [
    'Cleo',
    "No, I'm the troublemaker. I'm not a werewolf.",
    ['Identity Declaration', 'Defense'],
    claim('Troublemaker'),
  ],
  ['Dev', 'I was the insomniac.', ['Identity Declaration'], claim('Insomniac')],
  ['Dev', 'Bruno must be the tanner.', ['Accusation'], at('accuse', 'Bruno')],
  ['Cleo', "Don't vote for me. Let's all vote left.", ['Defense', 'Call for Action']],
  ['Dev', 'I trust Ada. Cleo is a werewolf.', ['Accusation'], at('defend', 'Ada'), at('accuse', 'Cleo')],
  ['Ada', "I'm voting for Dev.", ['Call for Action'], at('vote', 'Dev')],
  ['Ada', 'No, for Cleo.', ['Call for Action'], at('vote', 'Cleo')],
];

/** An invented game whose votes the manifest records, to show when the features no longer fit the weights. */
export const KNOWN_GAME: Game = {
  title: 'Known answer',
  seated: true,
  players: ['Ada', 'Bruno', 'Cleo', 'Dev'].map(newPlayer),
  utterances: LINES.map(([speaker, text, labels], index) => ({
    id: String(index + 1),
    speaker,
    start: null,
    end: null,
    text,
    labels,
  })),
};

export const KNOWN_PREDICTIONS: Prediction[] = LINES.map(([, , strategies, ...moves]) => ({
  probabilities: perStrategy((strategy) => Number(strategies.includes(strategy))),
  strategies,
  moves,
}));
