// The tables of utterances and moves.
import type { SavedGame } from '../../game/analysis';
import { MOVE_KINDS, type Move } from '../../game/moves';
import { phasesOf } from '../../game/play';
import { STRATEGIES, type Strategy } from '../../game/strategy';
import { headingsOf, valueIn } from '../../game/tags';
import { wordCount } from '../transcripts/speech';
import { GAME_KEY } from './game-tables';
import type { KeyedGame } from './keyed-game';
import { snakeCase, tableOf, toDecimals, type Column, type TidyTable } from './table';

interface LineRow {
  of: KeyedGame;
  line: SavedGame['utterances'][number];
}

const utteranceId = ({ of, line }: LineRow): string => `${of.id}_u${line.id}`;

const SPEAKER: Column<LineRow>[] = [
  [
    'player_id',
    'id',
    'Its speaker, in players. Empty for a narrator, a host or an unknown speaker.',
    ({ of, line }) => of.playerId(line.speaker),
  ],
  ['speaker', 'text', 'The speaker’s name.', ({ line }) => line.speaker],
];

function forStrategies(
  prefix: string,
  columnOf: (strategy: Strategy) => [Column<LineRow>[1], string, Column<LineRow>[3]],
): Column<LineRow>[] {
  return STRATEGIES.map((strategy) => [`${prefix}_${snakeCase(strategy)}`, ...columnOf(strategy)]);
}

export function utterancesTable(games: readonly KeyedGame[]): TidyTable {
  const rows = games.flatMap((of) => {
    const phases = phasesOf(of.game);
    return of.game.utterances.map((line, index) => ({ of, line, index, phase: phases[index] }));
  });
  return tableOf<(typeof rows)[number]>('utterances', rows, [
    ['utterance_id', 'id', 'Its game_id and its line_id.', utteranceId],
    GAME_KEY,
    ['line_id', 'text', 'Its id in its game, which edits do not change.', ({ line }) => line.id],
    ['line_number', 'integer', 'Its place in its game, from 1.', ({ index }) => index + 1],
    [
      'turn',
      'text',
      'The line_id of the long turn that it was split from, or else its own.',
      ({ line }) => line.turn ?? line.id,
    ],
    ...SPEAKER,
    ['start_s', 'number', 'Seconds on the transcript’s clock.', ({ line }) => toDecimals(3, line.start)],
    [
      'end_s',
      'number',
      'Seconds on the transcript’s clock, if the file gave an end.',
      ({ line }) => toDecimals(3, line.end),
    ],
    [
      'game_phase',
      'text',
      'Early, Middle or Late: the third of the play in which it begins.',
      ({ phase }) => phase,
    ],
    [
      'text',
      'text',
      'What was said. In CSV, an apostrophe goes before a first =, +, - or @.',
      ({ line }) => line.text,
    ],
    ['n_words', 'integer', 'Words, as white space separates them.', ({ line }) => wordCount(line.text)],
    [
      'text_recognised',
      '0/1',
      'The text is a speech model’s, and nobody has corrected it.',
      ({ line }) => Boolean(line.recognised),
    ],
    ...headingsOf(rows.map(({ line }) => line)).map((heading): Column<LineRow> => [
      heading,
      'own',
      'Your own column.',
      ({ of, line }) => valueIn(line, heading) ?? valueIn(of.game, heading),
    ]),
    ...forStrategies('person', (strategy) => [
      '0/1',
      `A person gave it ${strategy}. Empty if nobody labelled it.`,
      ({ line }) => line.labels?.includes(strategy),
    ]),
    [
      'labels_accepted',
      '0/1',
      'The person’s labels are a prediction that they took over as it was.',
      ({ line }) => line.labels && Boolean(line.accepted),
    ],
    ...forStrategies('model', (strategy) => [
      '0/1',
      `The model gave it ${strategy}.`,
      ({ line }) => line.strategies?.includes(strategy),
    ]),
    ...forStrategies('prob', (strategy) => [
      'number',
      `The model’s probability of ${strategy}.`,
      ({ line }) => toDecimals(4, line.probabilities?.[strategy]),
    ]),
    [
      'stand_in_mode',
      'text',
      'The text mode that labelled it, where model_mode needs video and it had none.',
      ({ line }) => line.mode,
    ],
    [
      'moves_corrected',
      '0/1',
      'A person gave its moves, which may be none.',
      ({ line }) => line.givenMoves !== undefined,
    ],
  ]);
}

export function movesTable(games: readonly KeyedGame[]): TidyTable {
  const rows = games.flatMap((of) =>
    of.game.utterances.flatMap((line) => {
      const rowsOf = (source: string, moves: readonly (Move & { probability?: number })[] = []) =>
        moves.map((move, place) => ({ of, line, source, place, ...move }));
      return [...rowsOf('person', line.givenMoves), ...rowsOf('model', line.moves)];
    }),
  );
  return tableOf<(typeof rows)[number]>('moves', rows, [
    [
      'move_id',
      'id',
      'Its utterance_id, its source and its place.',
      (row) => `${utteranceId(row)}_${row.source}${row.place + 1}`,
    ],
    GAME_KEY,
    ['utterance_id', 'id', 'Its line, in utterances.', utteranceId],
    ...SPEAKER,
    ['source', 'text', 'person or model.', ({ source }) => source],
    [
      'in_effect',
      '0/1',
      '0 for the model’s moves on a line whose moves a person has corrected.',
      ({ source, line }) => source === 'person' || !line.givenMoves,
    ],
    ['kind', 'text', `One of ${MOVE_KINDS.join(', ')}.`, ({ kind }) => kind],
    ['claimed_role', 'text', 'What a claim claims.', ({ role }) => role],
    [
      'target_id',
      'id',
      'Whom it is about, in players. Empty for a claim, or if that cannot be told.',
      ({ of, players }) => of.playerId(players[0]),
    ],
    ['target', 'text', 'That player’s name.', ({ players }) => players[0]],
    ['second_target_id', 'id', 'The other player of a swap.', ({ of, players }) => of.playerId(players[1])],
    ['second_target', 'text', 'That player’s name.', ({ players }) => players[1]],
    [
      'probability',
      'number',
      'The model’s. Empty for a person’s move.',
      ({ probability }) => toDecimals(4, probability),
    ],
  ]);
}
