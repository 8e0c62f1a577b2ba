import type { Game } from '../../game/game';

export type Side = 'left' | 'right';

/** The little that the full model takes from a line's words, and not from its moves. */
export interface Words {
  /** A call for everyone to vote for a neighbour, which is no move. */
  circle: Side | null;
  /** Whether it speaks of these roles. An accusation does not say of what, and nobody wants to vote for a tanner. */
  werewolf: boolean;
  tanner: boolean;
}

const CLAUSE_END = /[.?!;]|\b(?:but|because|cause|then)\b/;
const DENIAL = /\b(?:not|never|no way)\b|n['’]t\b/;
const FILLER = /\b(?:an?|the|just|like|you (?:guys|all)|going to|gonna)\s+/g;
const TO_NEIGHBOUR =
  /\b(?:vot|point|kill|go)\w* (?:(?!sec|min)\S+ ){0,3}(?:left\b|circle|clockwise|(?:to|our|my|your) (right)\b)/;

function circleIn(text: string): Side | null {
  for (const clause of text.toLowerCase().replace(FILLER, '').split(CLAUSE_END)) {
    const call = DENIAL.test(clause) ? null : TO_NEIGHBOUR.exec(clause);
    if (call) return call[1] ? 'right' : 'left';
  }
  return null;
}

/** Whether each player has the next in the list on their left, as the votes of the dataset's YouTube games show. */
export function isSeated({ seated, origin }: Game): boolean {
  return seated ?? origin?.source === 'Youtube';
}

/** Reads a game's words. That needs no prediction, so the page keeps it while those stream in. */
export class WordReader {
  /** One for each utterance read so far. */
  readonly lines: Words[] = [];

  constructor(readonly game: Game) {}

  get finished(): boolean {
    return this.lines.length === this.game.utterances.length;
  }

  readTo(count: number): this {
    for (const { text } of this.game.utterances.slice(this.lines.length, count)) {
      this.lines.push({
        circle: circleIn(text),
        werewolf: /wol(?:f|ves)/i.test(text),
        tanner: /tanner/i.test(text),
      });
    }
    return this;
  }
}
