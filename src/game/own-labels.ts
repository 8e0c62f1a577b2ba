import type { Game, Utterance } from './game';

/** What a person decided. Accepted labels are the model's own answer, and so no measure of it. */
export function ownLabels({ labels, accepted }: Pick<Utterance, 'labels' | 'accepted'>): Utterance['labels'] {
  return accepted ? null : labels;
}

export function countLabels({ utterances }: Game): { own: number; accepted: number } {
  const labelled = utterances.filter(({ labels }) => labels);
  const own = labelled.filter(ownLabels).length;
  return { own, accepted: labelled.length - own };
}
