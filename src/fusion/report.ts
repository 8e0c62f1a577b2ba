import * as v from 'valibot';
import { perStrategy } from '../game/strategy';
import { perUse } from './examples';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const scores = v.object({
  f1: v.object(perStrategy(() => share)),
  avgF1: share,
  jointAccuracy: share,
  /** Avg F1's 95% interval over games; null with too few games to resample. */
  interval: v.nullable(v.tuple([share, share])),
});

export const reportSchema = v.object({
  games: v.object(perUse(() => count)),
  utterances: v.object(perUse(() => count)),
  /** How many test utterances have each label. */
  positives: v.object(perStrategy(() => count)),
  /** On the test games. `withoutVideo` is the control: the same head, trained the same way on text alone. */
  scores: v.object({
    base: scores,
    context: scores,
    video: scores,
    'context+video': scores,
    withoutVideo: scores,
  }),
});

export type Report = v.InferOutput<typeof reportSchema>;
export type RowScores = Report['scores']['base'];
