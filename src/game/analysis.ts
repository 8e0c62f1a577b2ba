import type { InferOutput } from 'valibot';
import type { analysisSchema, predictedMoveSchema, predictionSchema } from './analysis-schema';
import type { Game, Utterance } from './game';

export { MODE_NAMES, MODE_WORDS, MODES, type Mode } from './modes';

/** The analysis file, which the page saves and the command line prints. */
export type Analysis = InferOutput<typeof analysisSchema>;
export type ModelRecord = Analysis['model'];
export type AnalysedGame = Analysis['games'][number];
export type AnalysedUtterance = AnalysedGame['utterances'][number];
export type PredictedMove = InferOutput<typeof predictedMoveSchema>;
export type Prediction = InferOutput<typeof predictionSchema> & {
  /** Moves that fell short of their threshold. Only the vote model reads them, and no file holds them. */
  doubtfulMoves?: PredictedMove[];
};
export type ReadMoves = Pick<Prediction, 'moves' | 'doubtfulMoves'>;
export type Votes = AnalysedGame['votes'];
export type VoteProbability = Votes['full'][number];

/** What an export takes. A person's work can be saved without a model, and so without predictions. */
export type SavedGame = Omit<Game, 'utterances'> & { utterances: (Utterance & Partial<Prediction>)[] };
export type SavedGames = Pick<Analysis, 'format' | 'version'> & { games: SavedGame[] };
