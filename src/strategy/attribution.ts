import type { Line } from './text-output';

/** Longer utterances are taken a few words at a time, since each removal costs a pass over the whole. */
const MOST_REMOVALS = 40;

/** For each word of the last line, the same lines with that word left out. */
export function linesWithoutEachWord(lines: readonly Line[]): { word: string; lines: Line[] }[] {
  const last = lines.at(-1);
  if (!last) return [];
  const words = last.text.split(/\s+/).filter(Boolean);
  const span = Math.max(1, Math.ceil(words.length / MOST_REMOVALS));
  return Array.from({ length: Math.ceil(words.length / span) }, (_, index) => {
    const kept = [...words];
    const word = kept.splice(index * span, span).join(' ');
    return { word, lines: [...lines.slice(0, -1), { speaker: last.speaker, text: kept.join(' ') }] };
  });
}
