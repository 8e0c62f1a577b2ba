import { knownRole, type Role } from '../../game/roles';
import type { Said } from '../said-moves';
import { Story, type Claim, type ClaimedRole } from './story';
import { cardsAfter, Swaps, type Swap } from './swaps';

/** In the box of One Night Ultimate Werewolf. It has one card of every other role. */
const CARDS_IN_THE_BOX: Partial<Record<Role, number>> = { Villager: 3, Werewolf: 2, Mason: 2 };

export interface BoardRow {
  name: string;
  claims: Claim[];
  /** The claim that stands for the card that they were dealt. */
  dealt: Claim | undefined;
  /**
   * Set if the reported swaps leave them another's card. `from` is null where it cannot be told whose,
   * and `role` is unset where that player has claimed none.
   */
  ends?: { from: string | null; role: ClaimedRole | undefined };
}

/** More players say that they were dealt a role than the box has cards of it. */
export interface Contest {
  role: Role;
  cards: number;
  claimants: string[];
}

/** What was said, put side by side. It knows no true role, and judges nobody. */
export interface Board {
  rows: BoardRow[];
  contests: Contest[];
  swaps: Swap[];
}

function contestsIn(rows: readonly BoardRow[]): Contest[] {
  const claimantsOf = new Map<Role, string[]>();
  for (const { name, dealt } of rows) {
    if (dealt?.role && !claimantsOf.get(dealt.role)?.push(name)) claimantsOf.set(dealt.role, [name]);
  }
  return [...claimantsOf]
    .map(([role, claimants]) => ({ role, cards: CARDS_IN_THE_BOX[role] ?? 1, claimants }))
    .filter(({ cards, claimants }) => claimants.length > cards);
}

export function boardOf(names: readonly string[], said: readonly Said[]): Board {
  const stories = new Map<string | null, Story>(names.map((name) => [name, new Story()]));
  const dealtRoleOf = (name: string | null): ClaimedRole | undefined => stories.get(name)?.dealt?.role;
  const swaps = new Swaps();

  for (const { line, speaker, moves, given } of said) {
    const swapped = moves
      .filter(({ kind }) => kind === 'swap')
      .map(({ players }) => players.filter((name) => stories.has(name)))
      .filter((players) => players.length > 0);
    for (const players of swapped) swaps.hear({ players, line, reporter: speaker, given });
    const roles = moves.filter(({ kind }) => kind === 'claim').map(({ role }) => knownRole(role));
    if (speaker === null || roles.length + swapped.length === 0) continue;
    if (roles.length > 0) {
      stories.get(speaker)?.hear({ line, given }, roles, new Set(swaps.partnersOf(speaker).map(dealtRoleOf)));
    }
    swaps.noteRole(speaker, dealtRoleOf(speaker));
  }

  const reported = swaps.list();
  const cards = cardsAfter(reported, dealtRoleOf);
  const rows = names.map((name): BoardRow => {
    const [story, from] = [stories.get(name), cards.get(name)];
    const ends = from === undefined || from === name ? undefined : { from, role: dealtRoleOf(from) };
    return { name, claims: story?.claims ?? [], dealt: story?.dealt, ends };
  });
  return { rows, contests: contestsIn(rows), swaps: reported };
}
