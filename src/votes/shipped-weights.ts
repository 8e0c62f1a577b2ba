import manifest from '../../models/votes/manifest.json' with { type: 'json' };
import type { VoteWeights } from './vote-model';

/** Written by `npm run fit-votes`. */
export const SHIPPED_WEIGHTS: VoteWeights = manifest.weights;
