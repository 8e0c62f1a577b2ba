import type { Split } from '../../dataset/layout';
import type { Prediction } from '../../game/analysis';
import type { Game } from '../../game/game';
import { MOVE_NOUNS } from '../../game/move-wording';
import { MOVE_KINDS } from '../../game/moves';
import { LABELS } from '../label-counts';

export const MEASURES = {
  strategies: LABELS,
  moves: MOVE_KINDS.map((kind) => MOVE_NOUNS[kind]),
} as const satisfies Record<string, readonly string[]>;

/** Something to group by. */
export interface Factor {
  /** Its heading in a CSV file, and its name on the command line. */
  name: string;
  title: string;
  /** One of the researcher's own columns, on games or on lines. */
  own: boolean;
}

export interface Question {
  by: Factor[];
  of: keyof typeof MEASURES;
  per: 'utterance' | 'minute';
  /** `mixed`: a person's where there are any, and the model's elsewhere. */
  labels: 'person' | 'model' | 'mixed';
  /** Narrators, hosts and other speakers who do not play are counted too. */
  everyone: boolean;
}

export interface ComparedGame {
  game: Game;
  /** Its title, told apart from any other's. */
  name: string;
  split: Split | null;
  /** Empty where the model has not read it. */
  predictions: readonly (Pick<Prediction, 'strategies' | 'moves'> | undefined)[];
}
