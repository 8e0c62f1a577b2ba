import type { Feature } from '../vote-model';
import type { CueKind } from './cue-kinds';

/** Whose cues about the candidate count: the voter's, the candidate's own, or a third player's. */
export type Teller = 'voter' | 'self' | 'others';

/** log(1 + a count of cues), in which a cue fades with every utterance after it. */
export interface CueFeature extends Feature {
  kinds: CueKind[];
  from: Teller[];
  /** In utterances. */
  halfLife: number;
}

const [RECENT, LONG, WHOLE_GAME] = [15, 40, 200];

type Definition = [id: string, label: string, kinds: CueKind[], from: Teller[], halfLife: number];

// These add little or nothing in cross-validation: names in the text, rival or changed claims, other roles' claims,
// questions, being accused by the candidate, and scaling by the lines heard or by signs of the end game.
const BETWEEN_THE_TWO: Definition[] = [
  ['last-vote', 'Last urged a vote for them', ['lastVote'], ['voter'], LONG],
  ['urges', 'Urges a vote for them', ['vote'], ['voter'], RECENT],
  ['accuses', 'Accuses them', ['accuse'], ['voter'], RECENT],
  ['calls-wolf', 'Accuses them as a werewolf', ['accuseOfWolf'], ['voter'], WHOLE_GAME],
  ['defends', 'Defends them', ['defend'], ['voter'], LONG],
  ['swapped', 'Swapped cards with them', ['swap'], ['voter'], WHOLE_GAME],
  ['circle', 'Has them next in a circle vote', ['circle'], ['voter'], RECENT],
  ['seat', 'Has them on their left', ['seat'], ['voter'], Infinity],
];

const ABOUT_THE_CANDIDATE: Definition[] = [
  ['others-urge', 'Others urge a vote for them', ['vote'], ['others'], RECENT],
  ['others-accuse', 'Others accuse them', ['accuse'], ['others'], RECENT],
  ['others-defend', 'Others defend them', ['defend'], ['others'], RECENT],
  ['called-tanner', 'Is accused as the tanner', ['accuseOfTanner'], ['voter', 'others'], LONG],
  ['claims-wolf', 'Claims Werewolf', ['claimWolf'], ['self'], LONG],
  ['claims-insomniac', 'Claims Insomniac', ['claimInsomniac'], ['self'], WHOLE_GAME],
  ['gives-evidence', 'Gives evidence', ['evidence'], ['self'], WHOLE_GAME],
  ['speaks', 'Speaks often', ['speak'], ['self'], WHOLE_GAME],
  ['handed-wolf', 'Was handed a werewolf card', ['handedWolf'], ['voter', 'others'], WHOLE_GAME],
];

const onSide =
  (side: Feature['side']) =>
  ([id, label, kinds, from, halfLife]: Definition): CueFeature => ({
    id,
    label,
    side,
    kinds,
    from,
    halfLife,
  });

export const FULL_FEATURES = [
  ...BETWEEN_THE_TWO.map(onSide('voter')),
  ...ABOUT_THE_CANDIDATE.map(onSide('candidate')),
];
