import { castOf, wordingOf, type Carried, type ResultsModel } from '../../game/carried-results';
import type { Game } from '../../game/game';
import { perStrategy } from '../../game/strategy';
import type { TextAnswer } from '../../strategy/text-output';

/** What carried results say of a game as it is now. */
interface Reading {
  game: Game;
  /** Undefined for a line that an edit can have changed the answer to. */
  answers: readonly (TextAnswer | undefined)[];
  isUnedited: boolean;
}

interface Unpacked {
  original: Reading;
  latest: Reading;
  /** Made at the first edit. */
  byContext?: Map<string, TextAnswer | undefined>;
}

function unpack({ game, results }: Carried): Unpacked {
  const answers = results.lines.map(({ base, context, said }) => ({
    base: perStrategy((_, place) => base[place] ?? 0),
    context: perStrategy((_, place) => context[place] ?? 0),
    said,
  }));
  const original = { game, answers, isUnedited: true };
  return { original, latest: original };
}

export function isSameModel(one: ResultsModel, other: ResultsModel): boolean {
  return (
    one.sha256 === other.sha256 &&
    one.contextSha256 === other.contextSha256 &&
    one.moves?.id === other.moves?.id
  );
}

/** Finds carried answers again after edits, by all that each depends on: its line, those before it and the players. */
export class CarriedAnswers {
  readonly #unpacked = new WeakMap<Carried, Unpacked>();

  constructor(private readonly lookBack: number) {}

  read(carried: Carried, game: Game): Reading {
    const unpacked = this.#unpacked.get(carried) ?? unpack(carried);
    this.#unpacked.set(carried, unpacked);
    if (unpacked.latest.game !== game) unpacked.latest = this.#match(unpacked, game);
    return unpacked.latest;
  }

  #match(unpacked: Unpacked, game: Game): Reading {
    const { original } = unpacked;
    if (wordingOf(game) === wordingOf(original.game)) return { ...original, game };
    if (castOf(game) !== castOf(original.game)) return { game, answers: [], isUnedited: false };
    const byContext = (unpacked.byContext ??= new Map(
      this.#contextsOf(original.game).map((context, index) => [context, original.answers[index]]),
    ));
    return { game, answers: this.#contextsOf(game).map((one) => byContext.get(one)), isUnedited: false };
  }

  #contextsOf({ utterances }: Game): string[] {
    const lines = utterances.map(({ speaker, text }) => JSON.stringify([speaker, text]));
    return lines.map((_, index) => lines.slice(Math.max(0, index - this.lookBack), index + 1).join());
  }
}
