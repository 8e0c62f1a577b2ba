import type { Game, Utterance } from './game';
import type { PerStrategy, Strategy } from './strategy';

/** The paper's Base, +C, +V and +C+V. */
export const MODES = ['base', 'context', 'video', 'context+video'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Record<Mode, string> = {
  base: 'Base',
  context: '+C',
  video: '+V',
  'context+video': '+C+V',
};

export interface Prediction {
  probabilities: PerStrategy<number>;
  /** Those at or above their threshold; empty for No Strategy. */
  strategies: Strategy[];
}

export interface VoteProbability {
  voter: string;
  candidate: string;
  probability: number;
}

export interface Votes {
  /** Every ordered pair, a player with themself too. */
  paper: VoteProbability[];
  /** Every ordered pair of different players; each voter's probabilities add up to 1. */
  full: VoteProbability[];
}

export type AnalysedUtterance = Utterance & Prediction;

export interface AnalysedGame extends Game {
  utterances: AnalysedUtterance[];
  votes: Votes;
}

export interface ModelRecord {
  id: string;
  sha256: string;
  mode: Mode;
  thresholds: PerStrategy<number>;
}

/** The analysis file, which the page saves and the command line prints. */
export interface Analysis {
  format: 'werewolf-lens';
  version: 1;
  model: ModelRecord;
  games: AnalysedGame[];
}
