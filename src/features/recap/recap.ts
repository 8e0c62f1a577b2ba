import { sort } from 'd3';
import { boardOf } from '../../analysis/claims/board';
import { countBySpeaker, sumCounts, type LabelCounts } from '../../analysis/label-counts';
import { saidIn } from '../../analysis/said-moves';
import type { Game, Player } from '../../game/game';
import { OTHER_ROLE } from '../../game/move-wording';
import { countLabels } from '../../game/own-labels';
import { counted, whole } from '../../game/wording';
import type { Predictions } from '../../session';
import { obstacleOf } from '../../votes/forecast';
import { nicknameOf, styleInWords } from './talk-style';

/** A longer list is nobody's game night, and no longer fits an image. */
const MOST_PLAYERS = 20;
const MOST_CLAIMS = 4;

export interface Portrait {
  /** Null for the whole table, where the lines cannot be told apart by player. */
  name: string | null;
  nickname: string;
  inWords: string;
  counts: LabelCounts;
}

export interface ClaimsRow extends Pick<Player, 'name' | 'startRole' | 'endRole'> {
  /** In the order said, without repeats. */
  claimed: string[];
}

/** The part of a recap that needs no vote model. */
export interface Recap {
  portraits: Portrait[];
  claims: ClaimsRow[];
  /** What is missing from it, for the reader to see first. */
  gaps: string[];
  /** Whose labels these are. */
  credit: string;
}

function portraitsOf(game: Game, predictions: Predictions): Portrait[] {
  const labelling = game.utterances.map(
    ({ labels }, line) => labels ?? predictions[line]?.strategies ?? null,
  );
  const finished = !labelling.includes(null);
  const bySpeaker = countBySpeaker(game, labelling);
  const countsOf = ({ name }: Player): LabelCounts => bySpeaker.get(name) ?? sumCounts([]);
  const table = sumCounts(game.players.map(countsOf));
  if (table.utterances === 0) {
    const counts = sumCounts([...bySpeaker.values()]);
    if (counts.utterances === 0) return [];
    return [{ name: null, nickname: '', inWords: styleInWords(counts, counts), counts }];
  }
  const shown = new Set(sort(game.players, (player) => -countsOf(player).utterances).slice(0, MOST_PLAYERS));
  return game.players
    .filter((player) => shown.has(player))
    .map((player) => {
      const counts = countsOf(player);
      // Whoever speaks late would be called quiet.
      const nickname = finished ? nicknameOf(counts, table, game.players.length) : '';
      return { name: player.name, nickname, inWords: styleInWords(counts, table), counts };
    });
}

function claimsOf(game: Game, predictions: Predictions): ClaimsRow[] {
  const names = game.players.map(({ name }) => name);
  const { rows } = boardOf(names, saidIn(game, predictions));
  return game.players.map(({ name, startRole, endRole }, place) => {
    const claimed = (rows[place]?.claims ?? [])
      .filter(({ turn }) => turn !== 'again')
      .map(({ role }): string => role ?? OTHER_ROLE);
    const brief =
      claimed.length > MOST_CLAIMS ? claimed.toSpliced(1, claimed.length - MOST_CLAIMS + 1, '…') : claimed;
    return { name, startRole, endRole, claimed: brief };
  });
}

function gapsIn(game: Game, predictions: Predictions): string[] {
  const [read, lines] = [predictions.filter(Boolean).length, game.utterances.length];
  return [
    game.hearing?.unfinished && 'The transcript stops before the recording does.',
    read < lines && `Unfinished: the model has read ${whole(read)} of ${counted(lines, 'line')}.`,
    game.players.length > MOST_PLAYERS &&
      `These are the ${MOST_PLAYERS} of ${counted(game.players.length, 'player')} who speak most.`,
  ].filter((gap) => typeof gap === 'string');
}

function creditOf(game: Game): string {
  const labelled = countLabels(game).own;
  const corrected = game.utterances.filter(({ givenMoves }) => givenMoves).length;
  return [
    'Strategies, claims and predictions are model-labelled, and can be wrong.',
    labelled > 0 && `A person’s strategies count instead on ${counted(labelled, 'line')}.`,
    corrected > 0 && `A person corrected the moves of ${counted(corrected, 'line')}.`,
    game.utterances.some(({ recognised }) => recognised) && 'A speech model wrote down the words.',
    game.origin && 'The models learnt from this dataset, and perhaps from this very game.',
    'Labels describe speech. They do not detect lies.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function recapOf(game: Game, predictions: Predictions): Recap {
  const portraits = portraitsOf(game, predictions);
  const shown = new Set(portraits.map(({ name }) => name));
  const claims = claimsOf(game, predictions).filter(({ name }) => shown.has(name));
  const hasClaims = claims.some(({ claimed, startRole, endRole }) => claimed[0] ?? startRole ?? endRole);
  return {
    portraits,
    claims: hasClaims ? claims : [],
    gaps: gapsIn(game, predictions),
    credit: creditOf(game),
  };
}

/** Whether the vote model can hear the whole game. */
export function isPredictable(game: Game, predictions: Predictions): boolean {
  return !obstacleOf(game) && game.utterances.every((_, line) => predictions[line]);
}
