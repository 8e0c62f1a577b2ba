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

export function isSameModel(one: ResultsModel, other: ResultsModel): boolean {
  return (
    one.sha256 === other.sha256 &&
    one.contextSha256 === other.contextSha256 &&
    one.moves?.id === other.moves?.id
  );
}

/** Finds carried answers again after edits, by all that each depends on: its line, those before it and the players. */
export class CarriedAnswers {
  readonly #readings = new WeakMap<Carried, Reading>();

  constructor(private readonly lookBack: number) {}

  read(carried: Carried, game: Game): Reading {
    const old = this.#readings.get(carried);
    const reading = old?.game === game ? old : this.#match(carried, game);
    this.#readings.set(carried, reading);
    return reading;
  }

  #match({ game: asCarried, results }: Carried, game: Game): Reading {
    const answers = results.lines.map(({ base, context, said }) => ({
      base: perStrategy((_, place) => base[place] ?? 0),
      context: perStrategy((_, place) => context[place] ?? 0),
      said,
    }));
    if (wordingOf(game) === wordingOf(asCarried)) return { game, answers, isUnedited: true };
    const contexts = castOf(game) === castOf(asCarried) ? this.#contextsOf(asCarried) : [];
    const byContext = new Map(contexts.map((context, index) => [context, answers[index]]));
    return { game, answers: this.#contextsOf(game).map((one) => byContext.get(one)), isUnedited: false };
  }

  #contextsOf({ utterances }: Game): string[] {
    const lines = utterances.map(({ speaker, text }) => JSON.stringify([speaker, text]));
    return lines.map((_, index) => lines.slice(Math.max(0, index - this.lookBack), index + 1).join());
  }
}
