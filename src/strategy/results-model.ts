import type { ResultsModel } from '../game/carried-results';
import type { TextManifest } from './text-manifest';

export type TextFacts = Pick<
  TextManifest,
  'id' | 'files' | 'thresholds' | 'baseThresholds' | 'contextLength'
>;

/** What marks a text model's results as its own. */
export function resultsModelOf(text: TextFacts, moves: { id: string } | undefined): ResultsModel {
  return {
    id: text.id,
    sha256: text.files.encoder.sha256,
    contextSha256: text.files.context.sha256,
    thresholds: { base: text.baseThresholds, context: text.thresholds },
    moves: moves && { id: moves.id },
  };
}
