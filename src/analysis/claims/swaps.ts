import type { ClaimedRole } from './story';

export interface Swap {
  /** Both, or one where the other cannot be told. */
  players: string[];
  /** Where it was first reported, and by whom. */
  line: number;
  reporter: string | null;
  given: boolean;
  /** The role in which its reporter would have made it, if they would have. */
  madeAs?: 'Robber' | 'Troublemaker';
  /** Its maker has since told of another swap or another role, so it moves no card. */
  replaced: boolean;
}

type Report = Pick<Swap, 'players' | 'line' | 'reporter' | 'given'>;
type DealtRoleOf = (name: string | null) => ClaimedRole | undefined;

/** The swaps reported so far, each once. */
export class Swaps {
  readonly #byPair = new Map<string, Swap>();
  readonly #byPlayer = new Map<string, Swap[]>();
  /** Each reporter's swaps, the one that they told of last at the end. */
  readonly #byReporter = new Map<string | null, Set<Swap>>();

  hear(report: Report): void {
    const key = JSON.stringify(report.players.toSorted());
    let swap = this.#byPair.get(key);
    if (!swap) {
      swap = { ...report, replaced: false };
      this.#byPair.set(key, swap);
      for (const name of swap.players) this.#byPlayer.set(name, [...this.#of(name), swap]);
    }
    if (swap.reporter !== report.reporter) return;
    const own = this.#byReporter.get(swap.reporter) ?? new Set();
    own.delete(swap);
    this.#byReporter.set(swap.reporter, own.add(swap));
  }

  /** Call when a player has spoken: a swap is known for their own once they claim a role that could make it. */
  noteRole(name: string, role: ClaimedRole | undefined): void {
    const reported = [...(this.#byReporter.get(name) ?? [])].filter(({ players }) => players.length === 2);
    for (const swap of reported) {
      if (role === (swap.players.includes(name) ? 'Robber' : 'Troublemaker')) swap.madeAs = role;
    }
    const standing = reported.findLast(({ madeAs }) => madeAs && madeAs === role);
    for (const swap of reported) swap.replaced = swap.madeAs !== undefined && swap !== standing;
  }

  /** Those whose card could have come to `name` in one swap or two. Null is a player who cannot be told. */
  partnersOf(name: string): (string | null)[] {
    const direct = (one: string): (string | null)[] =>
      this.#of(one)
        .filter((swap) => !swap.replaced && !this.#isPartOfAnother(swap))
        .map(({ players }) => players.find((other) => other !== one) ?? null);
    const first = direct(name);
    const second = first.flatMap((partner) => (partner === null ? [] : direct(partner)));
    return [...new Set([...first, ...second])].filter((partner) => partner !== name);
  }

  /** In the order in which they were reported. */
  list(): Swap[] {
    return [...this.#byPair.values()].filter((swap) => !this.#isPartOfAnother(swap));
  }

  #of(name: string): Swap[] {
    return this.#byPlayer.get(name) ?? [];
  }

  #isPartOfAnother({ players: [only, other] }: Swap): boolean {
    return other === undefined && this.#of(only ?? '').length > 1;
  }
}

/** For each player whom a swap touches, whose dealt card they would end with; null where that cannot be told. */
export function cardsAfter(swaps: readonly Swap[], dealtRoleOf: DealtRoleOf): Map<string, string | null> {
  // The Robber wakes before the Troublemaker, whichever of them speaks first.
  const isRobbery = ({ madeAs, players }: Swap): boolean =>
    madeAs ? madeAs === 'Robber' : players.some((name) => dealtRoleOf(name) === 'Robber');
  const standing = swaps.filter(({ replaced }) => !replaced);
  const cards = new Map<string, string | null>();
  const cardOf = (name: string): string | null => (cards.has(name) ? (cards.get(name) ?? null) : name);
  for (const { players } of standing.toSorted((one, other) => +isRobbery(other) - +isRobbery(one))) {
    const [first, second] = players.map(cardOf);
    players.forEach((name, place) => cards.set(name, (place === 0 ? second : first) ?? null));
  }
  return cards;
}
