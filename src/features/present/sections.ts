import { STRATEGIES } from '../../game/strategy';
import { FINDINGS } from './findings';
import type { Material } from './material.svelte';

const forLines = ({ game }: Material, steps: number): number => (game?.utterances.length ? steps : 0);

/** The tour, in order. A section that has no steps for a game drops out. */
export const SECTIONS = [
  { name: 'title', title: 'Title', steps: () => 1 },
  { name: 'strategies', title: 'The six strategies', steps: (given) => forLines(given, STRATEGIES.length) },
  { name: 'dataset', title: 'The dataset', steps: () => 1 },
  { name: 'model', title: 'Figure 2 on a line', steps: (given) => forLines(given, given.modes.length) },
  { name: 'gains', title: 'Context and video', steps: () => 2 },
  { name: 'turns', title: 'Turning points', steps: ({ turns }) => turns?.length ?? 1 },
  { name: 'bookmarks', title: 'Bookmarks', steps: ({ earlyBookmarks }) => earlyBookmarks.length },
  { name: 'guess', title: 'The room guesses', steps: ({ hasVotes }) => Number(hasVotes) },
  {
    name: 'reveal',
    title: 'The reveal',
    steps: ({ hasVotes, hasTruth }) => Number(hasVotes) + Number(hasTruth),
  },
  {
    name: 'lateBookmarks',
    title: 'Bookmarks in the ending',
    steps: ({ lateBookmarks }) => lateBookmarks.length,
  },
  { name: 'findings', title: 'Figure 6', steps: () => FINDINGS.length },
  { name: 'audience', title: 'From the audience', steps: () => 1 },
  { name: 'limits', title: 'The limits', steps: () => 2 },
  { name: 'code', title: 'A code to scan', steps: ({ game }) => Number(game !== null) },
] as const satisfies { name: string; title: string; steps: (material: Material) => number }[];

export type SectionName = (typeof SECTIONS)[number]['name'];
