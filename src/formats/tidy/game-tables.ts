// The tables of games, players and votes.
import { rollup, sum } from 'd3';
import voteManifest from '../../../models/votes/manifest.json' with { type: 'json' };
import type { ModelRecord, VoteProbability } from '../../game/analysis';
import { isPlayersLine, secondsOfLines } from '../../game/play';
import { knownRole } from '../../game/roles';
import { STRATEGIES } from '../../game/strategy';
import { headingsOf, valueIn } from '../../game/tags';
import { MOST_VOTERS } from '../../votes/vote-model';
import { teamOf, winnersOf } from '../../votes/winners';
import type { KeyedGame } from './keyed-game';
import { snakeCase, tableOf, toDecimals, type Column, type TidyTable } from './table';

const gameKey = (row: { of: KeyedGame }): string => row.of.id;
export const GAME_KEY: Column<{ of: KeyedGame }> = ['game_id', 'id', 'Its game, in games.', gameKey];

function playMinutes({ game }: KeyedGame): number | null {
  const timed = game.utterances.some(({ start }) => start !== null);
  return timed ? toDecimals(4, sum(secondsOfLines(game, isPlayersLine(game))) / 60) : null;
}

export function gamesTable(
  games: readonly KeyedGame[],
  model: ModelRecord | undefined,
  voteLabels: string,
): TidyTable {
  return tableOf<KeyedGame>('games', games, [
    [
      'game_id',
      'id',
      'The same in every export, unless the title or the first line changes.',
      ({ id }) => id,
    ],
    ['title', 'text', 'The game’s title.', ({ game }) => game.title],
    ...headingsOf(games.map(({ game }) => game)).map((heading): Column<KeyedGame> => [
      heading,
      'own',
      'Your own tag.',
      ({ game }) => valueIn(game, heading),
    ]),
    ['file_name', 'text', 'The file that it was read from.', ({ fileName }) => fileName],
    [
      'dataset_source',
      'text',
      'Youtube or Ego4D, for a game of Werewolf Among Us.',
      ({ game }) => game.origin?.source,
    ],
    ['n_players', 'integer', 'Players, without narrators and hosts.', ({ game }) => game.players.length],
    [
      'n_utterances',
      'integer',
      'Utterances, those of narrators and hosts too.',
      ({ game }) => game.utterances.length,
    ],
    [
      'play_minutes',
      'number',
      'From the first line of a player to the end of the last. Empty without times.',
      playMinutes,
    ],
    ['model_id', 'text', 'The model that labelled strategies. Empty if none did.', () => model?.id],
    ['model_sha256', 'text', 'The SHA-256 of its encoder.', () => model?.sha256],
    ['model_mode', 'text', 'base, context, video or context+video.', () => model?.mode],
    ['fusion_head_id', 'text', 'The fusion head, in a mode with video.', () => model?.head?.id],
    ...STRATEGIES.map((strategy): Column<KeyedGame> => [
      `threshold_${snakeCase(strategy)}`,
      'number',
      `The probability from which the model gives ${strategy}.`,
      () => model?.thresholds[strategy],
    ]),
    ['move_model_id', 'text', 'The model that labelled moves.', () => model?.moves?.id],
    ['vote_model_id', 'text', 'The models that predicted votes.', () => model && voteManifest.id],
    [
      'vote_model_labels',
      'text',
      'Which strategies those read: predicted or given.',
      () => model && voteLabels,
    ],
    [
      'speech_model_id',
      'text',
      'The model that transcribed it or told its voices apart, if one did.',
      ({ game }) => game.hearing?.model,
    ],
  ]);
}

export function playersTable(games: readonly KeyedGame[]): TidyTable {
  const rows = games.flatMap((of) => {
    const winners = winnersOf(of.game);
    const spoken = rollup(
      of.game.utterances,
      ({ length }) => length,
      ({ speaker }) => speaker,
    );
    return of.game.players.map((player) => ({
      of,
      ...player,
      won: winners?.has(player.name),
      lines: spoken.get(player.name) ?? 0,
    }));
  });
  return tableOf('players', rows, [
    [
      'player_id',
      'id',
      'One player in one game, by their place in its list.',
      ({ of, name }) => of.playerId(name),
    ],
    GAME_KEY,
    ['player', 'text', 'Their name. Narrators and hosts have no row.', ({ name }) => name],
    [
      'start_role',
      'text',
      'The role that they were dealt.',
      ({ startRole }) => knownRole(startRole) ?? startRole,
    ],
    [
      'end_role',
      'text',
      'The role that they held at the vote.',
      ({ endRole }) => knownRole(endRole) ?? endRole,
    ],
    [
      'start_team',
      'text',
      'Village, Werewolf or Tanner, by start_role.',
      ({ startRole }) => teamOf(startRole),
    ],
    ['end_team', 'text', 'Village, Werewolf or Tanner, by end_role.', ({ endRole }) => teamOf(endRole)],
    ['voted_for_id', 'id', 'Whom they voted for, in players.', ({ of, votedFor }) => of.playerId(votedFor)],
    ['voted_for', 'text', 'That player’s name.', ({ votedFor }) => votedFor],
    [
      'won',
      '0/1',
      'By the rules of One Night. Empty unless every vote and ending team is known.',
      ({ won }) => won,
    ],
    ['n_lines', 'integer', 'Their utterances.', ({ lines }) => lines],
  ]);
}

function probabilityIn(
  votes: readonly VoteProbability[] = [],
): (voter: string, candidate: string) => number | null {
  const byPair = rollup(
    votes,
    ([one]) => one?.probability,
    ({ voter }) => voter,
    ({ candidate }) => candidate,
  );
  return (voter, candidate) => toDecimals(6, byPair.get(voter)?.get(candidate));
}

export function votesTable(games: readonly KeyedGame[]): TidyTable {
  const rows = games.flatMap((of) => {
    const { players, votes } = of.game;
    const [full, paper] = [probabilityIn(votes?.full), probabilityIn(votes?.paper)];
    return players.flatMap(({ name: voter, votedFor }) =>
      players
        .filter(({ name }) => players.length <= MOST_VOTERS || name === votedFor)
        .map(({ name: candidate }) => ({
          of,
          voter,
          candidate,
          voted: votedFor === null ? null : votedFor === candidate,
          full: full(voter, candidate),
          paper: paper(voter, candidate),
        })),
    );
  });
  return tableOf('votes', rows, [
    GAME_KEY,
    [
      'voter_id',
      'id',
      'In players. There is a row for every ordered pair of a game’s players.',
      ({ of, voter }) => of.playerId(voter),
    ],
    ['candidate_id', 'id', 'In players. It may be the voter.', ({ of, candidate }) => of.playerId(candidate)],
    ['voter', 'text', 'The voter’s name.', ({ voter }) => voter],
    ['candidate', 'text', 'The candidate’s name.', ({ candidate }) => candidate],
    [
      'voted',
      '0/1',
      'The voter did vote for the candidate. Empty if their vote is unknown.',
      ({ voted }) => voted,
    ],
    [
      'prob_full',
      'number',
      'By the full vote model. A voter’s add up to 1. Empty for the voter themself.',
      ({ full }) => full,
    ],
    ['prob_paper', 'number', 'By the paper’s vote model, for this pair alone.', ({ paper }) => paper],
  ]);
}
