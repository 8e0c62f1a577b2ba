import { cross, lab, min } from 'd3';
import { expect, it } from 'vitest';
import { colourOfName, PLAYER_COLOURS, STRATEGY_STYLE } from '../../src/charts/palette';

/** CIE76. About 2 is just noticeable. */
function difference(one: string, other: string) {
  const [from, to] = [lab(one), lab(other)];
  return Math.hypot(from.l - to.l, from.a - to.a, from.b - to.b);
}

it.each(['light', 'dark'] as const)(
  'twelve players differ from every strategy, and each other: %s',
  (theme) => {
    const players = PLAYER_COLOURS.map((colour) => colour[theme]);
    const strategies = Object.values(STRATEGY_STYLE).map(({ colour }) => colour);
    expect(new Set(players).size).toBe(12);
    expect(min(cross(players, strategies, difference))).toBeGreaterThan(25);
    expect(min(cross(players, players, difference).filter(Boolean))).toBeGreaterThan(15);
  },
);

it('someone who does not play has no colour', () => {
  expect(colourOfName([{ name: 'Ada' }], 'Narrator')).toBe('var(--ink)');
});
