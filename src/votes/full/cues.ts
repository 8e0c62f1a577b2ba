import type { Game } from '../../game/game';
import { movesOf, type PredictedMove } from '../../game/moves';
import { knownRole } from '../../game/roles';
import type { StreamedPredictions } from '../vote-model';
import type { CueKind } from './cue-kinds';
import { isSeated, type Side, type WordReader, type Words } from './words';

/** Something that ties one player to another, or says something of one: then both are the same. */
export interface Cue {
  kind: CueKind;
  /** Usually the speaker. */
  source: number;
  target: number;
  /** How sure it is. A negative one takes back an earlier cue. */
  amount: number;
  /** -1 for what holds before anything is said. */
  utterance: number;
  /** The utterance that made it known: a later one for a cue that takes another back. */
  knownAt: number;
  /** It rests on a move or strategy that fell short of its threshold, which the page does not show. */
  doubtful: boolean;
}

/** A vote that has been taken back to less than this is gone. */
const FAINTEST_VOTE = 0.001;

/** A move that is hard to read is also, as a rule, a faint one. */
const forceOf = ({ probability }: PredictedMove): number => probability ** 2;

/** Turns each line's moves and words into cues, in order, never looking ahead. It sees no true role, vote or label. */
export class CueReader {
  /** In order of `knownAt`. */
  readonly cues: Cue[] = [];
  readonly game: Game;
  readonly #words: WordReader;
  readonly #indexOf: Map<string | null, number>;
  #line = -1;
  #doubtful = false;
  /** For each voter, what is left of the votes that they spoke of. */
  readonly #standingVotes = new Map<number, Cue[]>();
  /** How surely each player has claimed these roles, and how surely each pair was swapped. */
  readonly #wasInsomniac = new Map<number, number>();
  readonly #hadWolf = new Map<number, number>();
  readonly #swaps = new Map<number, Map<number, number>>();

  constructor(
    words: WordReader,
    readonly predictions: StreamedPredictions,
  ) {
    this.game = words.game;
    this.#words = words;
    this.#indexOf = new Map(this.game.players.map(({ name }, index) => [name, index]));
    this.#addForNeighbours('seat', 'left');
  }

  readTo(count: number): this {
    const { lines } = this.#words.readTo(count);
    while (this.#line + 1 < Math.min(count, lines.length)) this.#readLine(lines[++this.#line] as Words);
    return this;
  }

  #readLine(words: Words): void {
    const [utterance, prediction] = [this.game.utterances[this.#line], this.predictions[this.#line]];
    const speaker = this.#indexOf.get(utterance?.speaker ?? null);
    if (!utterance || speaker === undefined) return;
    const { givenMoves } = utterance;
    const [moves, doubtful] = [
      movesOf(utterance, prediction),
      givenMoves ? [] : (prediction?.doubtfulMoves ?? []),
    ];

    this.#takeBackVotes(speaker, [...moves, ...doubtful]);
    for (const move of [...moves, ...doubtful]) {
      this.#doubtful = doubtful.includes(move);
      this.#noteMove(speaker, move, words);
    }
    this.#doubtful = !prediction?.strategies?.includes('Evidence');
    this.#add('evidence', speaker, speaker, prediction?.probabilities?.Evidence ?? 0);
    this.#doubtful = false;
    this.#add('speak', speaker, speaker, 1);
    if (words.circle) this.#addForNeighbours('circle', words.circle);
  }

  #playersOf({ players }: PredictedMove): number[] {
    return players.flatMap((name) => this.#indexOf.get(name) ?? []);
  }

  #noteMove(speaker: number, move: PredictedMove, words: Words): void {
    const { kind, probability } = move;
    const [target, partner] = this.#playersOf(move);
    if (kind === 'claim') return this.#noteClaim(speaker, move);
    if (target === undefined) return;
    if (kind === 'swap') {
      if (partner !== undefined && partner !== target) this.#noteSwap(target, partner, probability);
      return;
    }
    if (kind === 'ask' || target === speaker) return;
    this.#add(kind, speaker, target, forceOf(move));
    if (kind === 'accuse' && words.tanner) this.#add('accuseOfTanner', speaker, target, probability);
    if (kind === 'accuse' && words.werewolf) this.#add('accuseOfWolf', speaker, target, probability);
    if (kind === 'vote') {
      this.#standingVotes.get(speaker)?.push(this.#add('lastVote', speaker, target, forceOf(move)));
    }
  }

  /** A new vote replaces the speaker's earlier ones, as far as it is sure. */
  #takeBackVotes(speaker: number, moves: readonly PredictedMove[]): void {
    const votes = moves.filter(
      (move) => move.kind === 'vote' && this.#playersOf(move).some((one) => one !== speaker),
    );
    if (votes.length === 0) return;
    const kept = Math.max(0, 1 - votes.reduce((total, move) => total + forceOf(move), 0));
    const standing = (this.#standingVotes.get(speaker) ?? []).flatMap((cue) => {
      const amount = cue.amount * kept < FAINTEST_VOTE ? 0 : cue.amount * kept;
      this.cues.push({ ...cue, amount: amount - cue.amount, knownAt: this.#line });
      return amount ? { ...cue, amount } : [];
    });
    this.#standingVotes.set(speaker, standing);
  }

  #noteClaim(player: number, { role, probability }: PredictedMove): void {
    if (knownRole(role) === 'Insomniac') this.#noteInsomniac(player, probability);
    if (knownRole(role) !== 'Werewolf') return;
    this.#add('claimWolf', player, player, probability);
    // A story that is told again is no news.
    const news = probability - (this.#hadWolf.get(player) ?? 0);
    if (news <= 0) return;
    this.#hadWolf.set(player, probability);
    for (const [receiver, swapped] of this.#swaps.get(player) ?? []) {
      this.#add('handedWolf', player, receiver, news * swapped);
    }
  }

  #noteInsomniac(player: number, probability: number): void {
    const news = probability - (this.#wasInsomniac.get(player) ?? 0);
    if (news <= 0) return;
    this.#wasInsomniac.set(player, probability);
    this.#add('claimInsomniac', player, player, news);
  }

  /** A werewolf card moves with a swap, whichever of the two is spoken of first. */
  #noteSwap(one: number, other: number, probability: number): void {
    const news = probability - (this.#swaps.get(one)?.get(other) ?? 0);
    if (news <= 0) return;
    for (const [holder, receiver] of [
      [one, other],
      [other, one],
    ] as const) {
      this.#swaps.set(
        holder,
        (this.#swaps.get(holder) ?? new Map<number, number>()).set(receiver, probability),
      );
      this.#add('swap', holder, receiver, news);
      const hadWolf = this.#hadWolf.get(holder);
      if (hadWolf) this.#add('handedWolf', holder, receiver, news * hadWolf);
    }
  }

  #addForNeighbours(kind: CueKind, side: Side): void {
    const count = isSeated(this.game) ? this.game.players.length : 0;
    const step = side === 'left' ? 1 : count - 1;
    for (let voter = 0; voter < count; voter++) this.#add(kind, voter, (voter + step) % count, 1);
  }

  #add(kind: CueKind, source: number, target: number, amount: number): Cue {
    const cue = {
      kind,
      source,
      target,
      amount,
      utterance: this.#line,
      knownAt: this.#line,
      doubtful: this.#doubtful,
    };
    this.cues.push(cue);
    return cue;
  }
}
