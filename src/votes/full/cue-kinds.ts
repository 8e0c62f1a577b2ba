interface Cast {
  speaker: string;
  source: string;
  target: string;
}

/** Each kind of cue, with what its speaker did. Where a line has several, the earlier in this list speaks for it. */
const DEEDS = {
  vote: ({ target }) => `urged a vote for ${target}`,
  lastVote: ({ target }) => `urged a vote for ${target}`,
  circle: () => 'spoke of voting in a circle',
  handedWolf: ({ source, target }) => `put ${source}’s werewolf card with ${target}`,
  claimWolf: () => 'claimed Werewolf',
  accuseOfTanner: ({ target }) => `accused ${target} and spoke of the tanner`,
  accuse: ({ target }) => `accused ${target}`,
  accuseOfWolf: ({ target }) => `accused ${target}`,
  defend: ({ target }) => `defended ${target}`,
  swap: ({ source, target }) => `reported a swap of ${source} and ${target}`,
  claimInsomniac: () => 'claimed Insomniac',
  evidence: () => 'gave evidence',
  speak: () => 'spoke',
  seat: ({ target }) => `has ${target} on their left`,
} satisfies Record<string, (cast: Cast) => string>;

export type CueKind = keyof typeof DEEDS;

export const CUE_KINDS = Object.keys(DEEDS) as CueKind[];

/** These come with any line, and so explain no turning point. */
export const ROUTINE_KINDS: readonly CueKind[] = ['evidence', 'speak'];

/** "Priya urged a vote for Tobin". */
export function sentenceOf(kind: CueKind, cast: Cast, doubtful: boolean): string {
  return `${cast.speaker} ${doubtful ? 'perhaps ' : ''}${DEEDS[kind](cast)}`;
}
