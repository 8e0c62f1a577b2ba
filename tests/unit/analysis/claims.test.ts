import { describe, expect, it } from 'vitest';
import { boardOf } from '../../../src/analysis/claims/board';
import { talk } from '../../support/moves';

const NAMES = ['Ada', 'Ben', 'Cy', 'Dee'];
const board = (...lines: string[]) => boardOf(NAMES, talk(...lines));
const storyOfAda = (...lines: string[]) =>
  board(...lines)
    .rows[0]!.claims.map(({ role, turn }) => `${role} ${turn}`)
    .join(', ');
const endings = (...lines: string[]) =>
  board(...lines).rows.flatMap(({ name, ends }) => (ends ? `${name}: ${ends.role} of ${ends.from}` : []));

describe('a story', () => {
  it.each([
    ['Seer first, Seer again', ['Ada: claim Seer', 'Ada: claim Seer']],
    ['Seer first, Mason changed, Seer changed', ['Ada: claim Seer', 'Ada: claim Mason', 'Ada: claim Seer']],
    ['Seer first, null changed, null again', ['Ada: claim Seer', 'Ada: claim', 'Ada: claim']],
    ['Robber first, Seer later', ['Ada: claim Seer; claim Robber; swap Ada Ben']],
    ['Seer later, Robber first', ['Ada: claim Seer', 'Ada: claim Robber']],
    ['Seer first, Robber changed', ['Ada: claim Seer', '', 'Ada: claim Robber']],
    [
      'Robber first, Seer later, Robber again',
      ['Ada: claim Robber', '', 'Ada: claim Seer', 'Ada: claim Robber'],
    ],
    [
      'Insomniac first, Seer later, Mason changed',
      ['Ada: claim Insomniac', 'Ada: claim Seer', 'Ada: claim Mason'],
    ],
    ['Mason first, Mason again, Robber later', ['Ada: claim Mason', '', 'Ada: claim Robber; claim Mason']],
  ])('is %s', (story, lines) => expect(storyOfAda(...lines)).toBe(story));

  it('begins with a common role even if a swap could have brought it', () => {
    expect(storyOfAda('Ben: claim Villager', 'Cy: swap Ada Ben', 'Ada: claim Villager')).toBe(
      'Villager first',
    );
  });

  it('may name the card that a reported swap brought, and no other', () => {
    const before = ['Ada: claim Villager', 'Ben: claim Seer', 'Cy: swap Ada Ben'];
    expect(storyOfAda(...before, 'Ada: claim Seer')).toBe('Villager first, Seer later');
    expect(storyOfAda(...before, 'Ada: claim Werewolf')).toBe('Villager first, Werewolf changed');
    expect(storyOfAda(...before, 'Dee: claim Robber; swap Dee Ben', 'Ada: claim Robber')).toContain('later');
  });

  it('may name one card, but no Robber’s, after a swap with a player who has claimed none', () => {
    expect(storyOfAda('Ada: claim Mason', 'Cy: swap Ada Ben', 'Ada: claim Tanner')).toContain('Tanner later');
    expect(storyOfAda('Ada: claim Mason', 'Cy: swap Ada Ben', 'Ada: claim Robber')).toContain(
      'Robber changed',
    );
    expect(storyOfAda('Ada: claim Mason', 'Cy: swap Ada', 'Ada: claim Tanner', 'Ada: claim Seer')).toContain(
      'Seer changed',
    );
  });
});

describe('a contested role', () => {
  const contests = (...roles: string[]) =>
    board(...roles.map((role, place) => `${NAMES[place]}: claim ${role}`)).contests;

  it('has more claimants than the box has cards', () => {
    expect(contests('Seer', 'Mason', 'Seer', 'Mason')).toEqual([
      { role: 'Seer', cards: 1, claimants: ['Ada', 'Cy'] },
    ]);
    expect(contests('Villager', 'Villager', 'Villager')).toEqual([]);
    expect(contests('Werewolf', 'Werewolf', 'Werewolf')).toMatchObject([{ cards: 2 }]);
  });

  it('is no card that was robbed, no claim that was given up, and no unnamed role', () => {
    expect(board('Ben: claim Seer', 'Ada: claim Robber; claim Seer').contests).toEqual([]);
    expect(board('Ben: claim Seer', 'Ada: claim Seer', 'Ada: claim Mason').contests).toEqual([]);
    expect(board('Ben: claim Seer', 'Ada: swap Ada Ben; claim Seer').contests).toEqual([]);
    expect(board('Ben: claim', 'Ada: claim').contests).toEqual([]);
  });
});

describe('the cards after the swaps', () => {
  const claims = ['Ada: claim Seer', 'Ben: claim Mason'];

  it('move once, however often and by whomever the swap is reported', () => {
    const lines = [...claims, 'Cy: swap Ada Ben', 'Dee: swap Ben Ada', 'Cy: swap Ada', 'Cy: swap'];
    expect(endings(...lines)).toEqual(['Ada: Mason of Ben', 'Ben: Seer of Ada']);
    expect(board(...lines).swaps).toMatchObject([{ line: 2, reporter: 'Cy' }]);
  });

  it('follow the Robber before the Troublemaker, whoever speaks first', () => {
    expect(
      endings(...claims, 'Cy: claim Troublemaker; swap Ada Ben', 'Dee: claim Robber; swap Dee Ada'),
    ).toEqual(['Ada: Mason of Ben', 'Ben: Robber of Dee', 'Dee: Seer of Ada']);
  });

  it('follow the swap that its maker told of last', () => {
    const lines = [...claims, 'Cy: swap Ada Ben', 'Cy: claim Troublemaker', 'Cy: swap Ben Dee'];
    expect(endings(...lines)).toEqual(['Ben: undefined of Dee', 'Dee: Mason of Ben']);
    expect(board(...lines).swaps.map(({ replaced }) => replaced)).toEqual([true, false]);
    expect(endings(...lines, 'Cy: swap Ada Ben')).toEqual(['Ada: Mason of Ben', 'Ben: Seer of Ada']);
    expect(endings(...lines, 'Cy: claim Villager')).toEqual([]);
  });

  it('stay as they are when the Troublemaker repeats another’s report', () => {
    const lines = ['Cy: claim Troublemaker; swap Ada Ben', 'Dee: claim Robber; swap Dee Ada'];
    expect(endings(...lines, 'Cy: swap Ada Dee')).toEqual(endings(...lines));
  });

  it('cannot be told for a swap with one known player', () => {
    expect(endings(...claims, 'Cy: swap Ada')).toEqual(['Ada: undefined of null']);
  });
});

it('leaves out the claims of those who do not play', () => {
  const { rows } = board('Narrator: claim Seer', '?: claim Seer; swap Ada Ben');
  expect(rows.flatMap(({ claims }) => claims)).toEqual([]);
  expect(rows[0]!.ends).toEqual({ from: 'Ben', role: undefined });
});
