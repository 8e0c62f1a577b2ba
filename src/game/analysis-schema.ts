import * as v from 'valibot';
import { gameSchema, moveSchema, strategiesSchema, utteranceSchema } from './game-schema';
import { MODES } from './modes';
import { perStrategy } from './strategy';

export const probabilitySchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** A probability, or a threshold, for each strategy. */
export const probabilitiesSchema = v.object(perStrategy(() => probabilitySchema));
const votes = v.array(v.object({ voter: v.string(), candidate: v.string(), probability: probabilitySchema }));

export const predictedMoveSchema = v.object({ ...moveSchema.entries, probability: probabilitySchema });

export const predictionSchema = v.object({
  probabilities: probabilitiesSchema,
  /** Those at or above their threshold; empty for No Strategy. */
  strategies: strategiesSchema,
  /** The model's moves. Files of the first release have none. */
  moves: v.optional(v.array(predictedMoveSchema)),
  /** Only where a text mode stood in for one with video: that mode, whose thresholds were used. */
  mode: v.optional(v.picklist(MODES)),
});

export const modelRecordSchema = v.object({
  id: v.string(),
  sha256: v.string(),
  mode: v.picklist(MODES),
  thresholds: probabilitiesSchema,
  /** The model that read the moves, if one did. */
  moves: v.optional(v.object({ id: v.string() })),
  /** The fusion head, in a mode with video. */
  head: v.optional(v.object({ id: v.string(), name: v.string() })),
});

export const analysisSchema = v.object({
  format: v.literal('werewolf-lens'),
  version: v.literal(1),
  model: modelRecordSchema,
  games: v.array(
    v.object({
      ...gameSchema.entries,
      utterances: v.array(v.object({ ...utteranceSchema.entries, ...predictionSchema.entries })),
      votes: v.object({
        /** Every ordered pair, a player with themself too. */
        paper: votes,
        /** Every ordered pair of different players; each voter's probabilities add up to 1. */
        full: votes,
      }),
    }),
  ),
});
