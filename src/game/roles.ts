/** The twelve starting roles of the paper's vote model, in its order. Files may name others. */
export const ROLES = [
  'Villager',
  'Werewolf',
  'Seer',
  'Robber',
  'Troublemaker',
  'Tanner',
  'Drunk',
  'Hunter',
  'Mason',
  'Insomniac',
  'Minion',
  'Doppelganger',
] as const;

export type Role = (typeof ROLES)[number];

/** The role that a file means, whatever its letter case or spelling of Doppelganger. */
export function knownRole(name: string | null): Role | null {
  const spelling = name
    ?.trim()
    .toLowerCase()
    .replace(/^dopp(le|el)g[aä]nger$/, 'doppelganger');
  return ROLES.find((role) => role.toLowerCase() === spelling) ?? null;
}
