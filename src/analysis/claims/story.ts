import type { Role } from '../../game/roles';

/** Null is any role but the twelve. */
export type ClaimedRole = Role | null;

export interface Claim {
  line: number;
  role: ClaimedRole;
  given: boolean;
  /**
   * `first` and `changed` name the card that they were dealt, `later` one that the night may have brought them.
   * `again` says nothing new.
   */
  turn: 'first' | 'changed' | 'later' | 'again';
}

/** They see the card that they end with, or copy one, and so have two roles to tell of. In order of waking. */
const TWO_CARD_ROLES: ClaimedRole[] = ['Doppelganger', 'Robber', 'Insomniac'];
/** Two players may well both have been dealt one of these. */
const COMMON_ROLES: ClaimedRole[] = ['Villager', 'Mason', null];

/** One player's claims. A claim does not say "was" or "am now", so that is worked out from the roles and the swaps. */
export class Story {
  readonly claims: Claim[] = [];
  /** The claim that stands for the card that they were dealt. */
  dealt: Claim | undefined;
  #later = new Set<ClaimedRole>();

  /** `offered` has the cards that reported swaps could have brought them; undefined for one that nobody has claimed. */
  hear(
    { line, given }: Pick<Claim, 'line' | 'given'>,
    roles: readonly ClaimedRole[],
    offered: ReadonlySet<ClaimedRole | undefined>,
  ): void {
    // An unclaimed card explains one new role, but no Robber's: whoever robbed them would have said so.
    const mayGuess = offered.has(undefined) && this.dealt?.turn === 'first' && this.#later.size === 0;
    const swappedIn = (role: ClaimedRole): boolean => offered.has(role) || (mayGuess && role !== 'Robber');
    // The order of a line's moves means nothing: the likeliest to be the dealt card comes first.
    const rank = (role: ClaimedRole): number => {
      const waking = TWO_CARD_ROLES.indexOf(role);
      return role === this.dealt?.role ? -1 : (swappedIn(role) ? 10 : 0) + (waking < 0 ? 5 : waking);
    };
    for (const [place, role] of roles.toSorted((one, other) => rank(one) - rank(other)).entries()) {
      const claim: Claim = { line, role, given, turn: 'again' };
      // "I took Ben's card, so I'm the Seer" does not contest Ben's claim.
      const isPartners = !this.dealt && offered.has(role) && !COMMON_ROLES.includes(role);
      if (place === 0 && !isPartners) this.#judge(claim, swappedIn(role));
      else if (!this.#later.has(role)) this.#takeAsLater(claim);
      this.claims.push(claim);
    }
  }

  #judge(claim: Claim, swappedIn: boolean): void {
    const { dealt } = this;
    if (!dealt) return this.#takeAsDealt(claim, 'first');
    if (claim.role === dealt.role || this.#later.has(claim.role)) return;
    const hadOneCard = !TWO_CARD_ROLES.includes(dealt.role);
    if (hadOneCard && TWO_CARD_ROLES.includes(claim.role) && claim.line === dealt.line + 1) {
      // "I'm the Seer now." "I robbed Ben."
      this.#takeAsDealt(claim, dealt.turn);
      this.#takeAsLater(dealt);
    } else if (swappedIn || (!hadOneCard && this.#later.size === 0)) this.#takeAsLater(claim);
    else this.#takeAsDealt(claim, 'changed');
  }

  #takeAsDealt(claim: Claim, turn: Claim['turn']): void {
    claim.turn = turn;
    this.dealt = claim;
    this.#later.clear();
  }

  #takeAsLater(claim: Claim): void {
    claim.turn = 'later';
    this.#later.add(claim.role);
  }
}
