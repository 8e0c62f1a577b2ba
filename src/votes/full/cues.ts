import type { Game } from '../../game/game';
import { NameFinder } from './names';
import { readStatements, type Act, type Reference, type Statement } from './statements';

export type CueKind =
  | Exclude<Act, 'mention' | 'role' | 'swap'>
  /** The target is referred to by name, as "you", or as "he" or "she". */
  | 'name'
  | 'you'
  | 'third'
  /** The source speaks straight after the target. */
  | 'answer'
  | 'lastIntent'
  | 'tanner'
  | 'rivalClaim'
  | 'swapped'
  | 'handedWolf';

/** Something in an utterance that ties one player to another. */
export interface Cue {
  kind: CueKind;
  /** Usually the speaker. */
  source: number;
  target: number;
  /** Less than 1 where it is unsure. A negative one takes back an earlier cue. */
  amount: number;
  utterance: number;
  /** The utterance that made it known: a later one when it took a reply to tell who "you" is. */
  knownAt: number;
}

type Guess = [player: number, belief: number];

/** "You" without a name is as likely the player who spoke before as the one who answers. */
const YOU_BELIEF = 0.6;
const THIRD_PERSON = { belief: 0.5, withinUtterances: 6 };
const REPLY_WITHIN_UTTERANCES = 3;
const HEARSAY = 0.5;
/** Two players can both have these. */
const SHARED_ROLES = ['villager', 'werewolf', 'mason'];

/** Whether each player has the next in the list on their left, as in the dataset's YouTube games. */
export function isSeated({ seated, origin }: Game): boolean {
  return seated ?? origin?.source === 'Youtube';
}

/** Reads a game's words in order, never looking ahead. It sees no role, vote or label. */
export class CueReader {
  /** In order of `knownAt`. */
  readonly cues: Cue[] = [];
  readonly playerCount: number;
  /** How many utterances have been read. */
  read = 0;
  /** The first utterance to speak of voting left or right, which means nothing without the seating. */
  firstSeatingTalk = Infinity;
  readonly #lines: { speaker: number; text: string }[];
  readonly #names: NameFinder;
  readonly #seated: boolean;
  /** The current speaker, and the one before. */
  #turns: number[] = [];
  #named: { player: number; utterance: number }[] = [];
  #awaitingReply: { speaker: number; utterance: number; statements: Statement[] }[] = [];
  readonly #intents = new Map<number, Cue[]>();
  readonly #claims = new Map<number, string>();
  readonly #hadWolf = new Map<number, number>();
  readonly #swaps = new Map<number, Map<number, number>>();

  constructor(game: Game) {
    const names = game.players.map(({ name }) => name);
    const indexOf = new Map<string | null, number>(names.map((name, index) => [name, index]));
    this.playerCount = names.length;
    this.#lines = game.utterances.map(({ speaker, text }) => ({ speaker: indexOf.get(speaker) ?? -1, text }));
    this.#names = new NameFinder(names);
    this.#seated = isSeated(game);
  }

  get finished(): boolean {
    return this.read === this.#lines.length;
  }

  readTo(count: number): this {
    for (; this.read < Math.min(count, this.#lines.length); this.read++) {
      const line = this.#lines[this.read];
      if (line && line.speaker >= 0) this.#readLine(line.speaker, line.text);
    }
    return this;
  }

  #readLine(speaker: number, text: string): void {
    const utterance = this.read;
    this.#takeTurn(speaker);
    const { statements, addressed } = readStatements(this.#names.mark(text));
    const called = addressed === speaker ? null : addressed;
    const previous = this.#turns[1];
    const named = statements.flatMap(({ act, about }) =>
      act === 'mention' && typeof about === 'number' && about !== speaker ? [about] : [],
    );
    const spokenOf =
      named.find((player) => player !== called) ??
      this.#named.findLast(({ player }) => player !== speaker)?.player ??
      previous;
    const resolve = (reference: Reference): Guess | null => {
      if (reference === 'me') return [speaker, 1];
      if (reference === 'third') return spokenOf === undefined ? null : [spokenOf, THIRD_PERSON.belief];
      if (reference !== 'you') return [reference, 1];
      return called !== null ? [called, 1] : previous === undefined ? null : [previous, YOU_BELIEF];
    };

    if (previous !== undefined) this.#add('answer', speaker, previous, 1, utterance);
    for (const statement of statements) this.#note(statement, speaker, utterance, resolve);
    const toYou = statements.filter(
      ({ about, other }) => called === null && (about === 'you' || other === 'you'),
    );
    this.#awaitingReply.push({ speaker, utterance, statements: toYou });
    this.#named.push(...named.map((player) => ({ player, utterance })));
  }

  #takeTurn(replier: number): void {
    this.#named = this.#named.filter(
      ({ utterance }) => this.read - utterance <= THIRD_PERSON.withinUtterances,
    );
    if (replier === this.#turns[0]) return;
    this.#turns = [replier, ...this.#turns.slice(0, 1)];
    for (const { speaker, utterance, statements } of this.#awaitingReply) {
      if (this.read - utterance > REPLY_WITHIN_UTTERANCES) continue;
      const resolve = (reference: Reference): Guess | null => {
        if (reference === 'third') return null;
        return reference === 'you' ? [replier, YOU_BELIEF] : [reference === 'me' ? speaker : reference, 1];
      };
      for (const statement of statements) this.#note(statement, speaker, utterance, resolve);
    }
    this.#awaitingReply = [];
  }

  #note(
    { act, about, other, role, strength }: Statement,
    speaker: number,
    utterance: number,
    resolve: (reference: Reference) => Guess | null,
  ): void {
    const [target, belief] = resolve(about) ?? [];
    if (target === undefined || belief === undefined) return;
    const amount = belief * strength;
    const add = (kind: CueKind): Cue => this.#add(kind, speaker, target, amount, utterance);
    const ownClaim = target === speaker && amount === 1;

    if (act === 'mention') {
      if (about !== 'me' && target !== speaker) add(typeof about === 'number' ? 'name' : about);
    } else if (act === 'voteLeft' || act === 'voteRight') {
      this.#noteSeatingTalk(act, utterance);
    } else if (act === 'swap') {
      const partner = other === undefined ? null : resolve(other);
      if (partner && partner[0] !== target)
        this.#noteSwap(target, partner[0], amount * partner[1], utterance);
    } else if (act === 'role') {
      if (role === 'tanner') add('tanner');
      if (ownClaim && role) this.#noteClaim(speaker, role, utterance);
    } else {
      add(act);
      if ((act === 'intent' || act === 'urge') && target !== speaker && strength === 1)
        this.#noteIntent(add('lastIntent'));
      if (act === 'wasWolf' || (act === 'wolf' && target === speaker)) {
        this.#noteWolfCard(target, target === speaker ? amount : amount * HEARSAY, utterance);
        if (ownClaim) this.#noteClaim(speaker, 'werewolf', utterance);
      }
    }
  }

  #noteIntent(intent: Cue): void {
    const earlier = this.#intents.get(intent.source) ?? [];
    const stands = ({ utterance }: Cue): boolean => utterance === intent.utterance;
    for (const cue of earlier)
      if (!stands(cue)) this.cues.push({ ...cue, amount: -cue.amount, knownAt: this.read });
    this.#intents.set(intent.source, [...earlier.filter(stands), intent]);
  }

  #noteSeatingTalk(act: 'voteLeft' | 'voteRight', utterance: number): void {
    this.firstSeatingTalk = Math.min(this.firstSeatingTalk, utterance);
    if (!this.#seated) return;
    const step = act === 'voteLeft' ? 1 : this.playerCount - 1;
    for (let voter = 0; voter < this.playerCount; voter++) {
      this.#add(act, voter, (voter + step) % this.playerCount, 1, utterance);
    }
  }

  #noteClaim(player: number, role: string, utterance: number): void {
    this.#claims.set(player, role);
    if (SHARED_ROLES.includes(role)) return;
    for (const [rival, claimed] of this.#claims) {
      if (rival === player || claimed !== role) continue;
      this.#add('rivalClaim', player, rival, 1, utterance);
      this.#add('rivalClaim', rival, player, 1, utterance);
    }
  }

  /** A werewolf card moves with a swap, whichever of the two is spoken of first. */
  #noteWolfCard(holder: number, amount: number, utterance: number): void {
    this.#hadWolf.set(holder, Math.max(amount, this.#hadWolf.get(holder) ?? 0));
    for (const [receiver, swapped] of this.#swaps.get(holder) ?? []) {
      this.#add('handedWolf', holder, receiver, amount * swapped, utterance);
    }
  }

  #noteSwap(one: number, other: number, amount: number, utterance: number): void {
    for (const [holder, receiver] of [
      [one, other],
      [other, one],
    ] as const) {
      const swaps = this.#swaps.get(holder) ?? new Map<number, number>();
      this.#swaps.set(holder, swaps.set(receiver, Math.max(amount, swaps.get(receiver) ?? 0)));
      this.#add('swapped', holder, receiver, amount, utterance);
      const hadWolf = this.#hadWolf.get(holder);
      if (hadWolf) this.#add('handedWolf', holder, receiver, amount * hadWolf, utterance);
    }
  }

  #add(kind: CueKind, source: number, target: number, amount: number, utterance: number): Cue {
    const cue = { kind, source, target, amount, utterance, knownAt: this.read };
    this.cues.push(cue);
    return cue;
  }
}
