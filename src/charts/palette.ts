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

/**
 * Darker than any strategy's colour on a light page, and paler on a dark one. They also differ in use: a player's
 * colours a name or a line, and a strategy's fills a chip or a bar.
 */
export const PLAYER_COLOURS: readonly { light: string; dark: string }[] = [
  { light: '#7a1fc4', dark: '#c9a0ff' },
  { light: '#b0122f', dark: '#ff9d94' },
  { light: '#00575e', dark: '#5ff0e0' },
  { light: '#556400', dark: '#b5ef8a' },
  { light: '#7a4510', dark: '#f2c894' },
  { light: '#9c0a86', dark: '#ff8cf5' },
  { light: '#1b2a80', dark: '#c3cbff' },
  { light: '#0f5c14', dark: '#62f07a' },
  { light: '#5e1430', dark: '#ffd0e0' },
  { light: '#3d4654', dark: '#c5ccd2' },
  { light: '#46356b', dark: '#9d8cff' },
  { light: '#4a4022', dark: '#c2b878' },
];

/** For CSS, by a player's place in the game's list. Someone who does not play, at -1, has the text's own colour. */
export function playerColour(place: number): string {
  const colour = PLAYER_COLOURS[place % PLAYER_COLOURS.length];
  return colour ? `light-dark(${colour.light}, ${colour.dark})` : 'var(--ink)';
}

export function colourOfName(players: readonly { name: string }[], name: string | null): string {
  return playerColour(players.findIndex((player) => player.name === name));
}
