import { greatest, least, max, range } from 'd3';
import type { Pair } from '../../charts/vote-graph';
import type { Prediction } from '../../game/analysis';
import type { Game } from '../../game/game';
import type { Line } from '../../strategy/text-output';
import { forecastOf, type Forecast } from '../../votes/forecast';
import { CueReader } from '../../votes/full/cues';
import { FullTally } from '../../votes/full/tally';
import { WordReader } from '../../votes/full/words';
import { PaperTally } from '../../votes/paper/tally';
import type { VoteState } from '../votes';

type Votes = Pick<VoteState, 'cues' | 'model' | 'reader' | 'tallyAt' | 'weightsOf'>;

/** A typed sentence, and what the text model made of it. */
export interface Supposed {
  line: Line;
  prediction: Prediction;
}

/** The forecast after a game's first `heard` lines, wherever the playhead is. */
export function forecastAfter(votes: Votes, heard: number): Forecast | null {
  const [tally, players] = [votes.tallyAt(heard), votes.cues?.game.players];
  return tally && players ? forecastOf(tally, votes.weightsOf(votes.model), players.length) : null;
}

/** The forecast if one more line came after the first `heard`. It is worked out on a copy, and the game stays as it is. */
export function forecastIf(votes: Votes, heard: number, { line, prediction }: Supposed): Forecast | null {
  const { cues, reader, model } = votes;
  if (!cues || !reader) return null;
  const supposed = { ...line, id: '', start: null, end: null, labels: null };
  const game: Game = { ...cues.game, utterances: [...cues.game.utterances.slice(0, heard), supposed] };
  const predictions = [...range(heard).map((index) => cues.predictions[index]), prediction];
  const words = new WordReader(game);
  // Reading a long game's words again would hold up each key.
  for (const read of reader.lines.slice(0, heard)) words.lines.push(read);
  const tally =
    model === 'full' ? new FullTally(new CueReader(words, predictions)) : new PaperTally(game, predictions);
  tally.advanceTo(heard + 1);
  return forecastOf(tally, votes.weightsOf(model), game.players.length);
}

/** Which of a voter's arrows tells most of a change: the one that grew most, unless another shrank far more. */
export function mostMovedCandidate(before: Forecast, after: Forecast, voter: number): number {
  const changeOf = (candidate: number): number =>
    (after.shares[voter]?.[candidate] ?? 0) - (before.shares[voter]?.[candidate] ?? 0);
  const others = [...after.shares.keys()].filter((player) => player !== voter);
  return greatest(others, (candidate) => Math.max(changeOf(candidate), -changeOf(candidate) / 2)) ?? 0;
}

/** The least decided voter and their second choice: where one sentence can change most. */
export function swingVote({ shares }: Forecast): Pair {
  const players = [...shares.keys()];
  const voter = least(players, (player) => max(shares[player] ?? [])) ?? 0;
  const row = shares[voter] ?? [];
  const [, candidate = 0] = players.sort((one, other) => (row[other] ?? 0) - (row[one] ?? 0));
  return { voter, candidate };
}
