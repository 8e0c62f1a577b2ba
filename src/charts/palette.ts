import type { PerStrategy } from '../game/strategy';

/** Okabe and Ito's colour-blind-safe colours. Use them as fills, with `ink` for text on top. */
export const STRATEGY_STYLE: PerStrategy<{ colour: string; ink: string; mark: string }> = {
  'Identity Declaration': { colour: '#f0e442', ink: '#111111', mark: 'ID' },
  Accusation: { colour: '#e8691a', ink: '#111111', mark: 'A' },
  Interrogation: { colour: '#56b4e9', ink: '#111111', mark: '?' },
  'Call for Action': { colour: '#cc79a7', ink: '#111111', mark: '!' },
  Defense: { colour: '#0072b2', ink: '#ffffff', mark: 'D' },
  Evidence: { colour: '#009e73', ink: '#111111', mark: 'E' },
};

export const NO_STRATEGY_COLOUR = '#8b93a1';
