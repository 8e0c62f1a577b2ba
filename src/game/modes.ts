/** The paper's Base, +C, +V and +C+V. */
export const MODES = ['base', 'context', 'video', 'context+video'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Record<Mode, string> = {
  base: 'Base',
  context: '+C',
  video: '+V',
  'context+video': '+C+V',
};

/** What the page calls them first. */
export const MODE_WORDS: Record<Mode, string> = {
  base: 'Line alone',
  context: 'With context',
  video: 'With video',
  'context+video': 'With both',
};
