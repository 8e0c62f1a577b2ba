import type { Strategy } from '../../game/strategy';
import type { Feature } from '../vote-model';
import type { CueKind } from './cues';

/** Whose cues about the candidate count: the voter's, the candidate's own, or a third player's. */
export type Teller = 'voter' | 'self' | 'others';

/** log(1 + a count of cues), in which a cue fades with every utterance after it. */
export interface CueFeature extends Feature {
  kinds: CueKind[];
  from: Teller[];
  /** A cue counts by its utterance's probability of this strategy. */
  within?: Strategy;
  /** In utterances. */
  halfLife: number;
}

const [MOMENT, RECENT, LONG, WHOLE_GAME] = [6, 15, 40, 200];

type Definition = [
  id: string,
  label: string,
  kinds: CueKind[],
  from: Teller[],
  halfLife: number,
  within?: Strategy,
];

const BETWEEN_THE_TWO: Definition[] = [
  ['last-intent', 'Last said to vote for them', ['lastIntent'], ['voter'], LONG],
  ['urges', 'Speaks of voting for them', ['intent', 'urge'], ['voter'], RECENT],
  ['names-in-call', 'Names them in a call for action', ['name'], ['voter'], MOMENT, 'Call for Action'],
  ['accuses', 'Accuses them', ['name', 'you', 'doubt'], ['voter'], LONG, 'Accusation'],
  ['evidence', 'Gives evidence about them', ['name', 'you', 'third'], ['voter'], MOMENT, 'Evidence'],
  ['calls-wolf', 'Calls them a werewolf', ['wolf'], ['voter'], WHOLE_GAME],
  ['calls-tanner', 'Calls them the tanner', ['tanner'], ['voter'], LONG],
  ['stands-up', 'Stands up for them', ['notWolf', 'trust', 'spare'], ['voter'], LONG],
  ['rival-claim', 'Claims the same role', ['rivalClaim'], ['voter'], RECENT],
  ['swapped', 'Swapped cards with them', ['swapped'], ['voter'], WHOLE_GAME],
  ['neighbour', 'Has them next in a circle vote', ['voteLeft', 'voteRight'], ['voter'], RECENT],
];

const ABOUT_THE_CANDIDATE: Definition[] = [
  ['others-urge', 'Others urge a vote for them', ['urge'], ['others'], RECENT],
  ['others-call', 'Others name them in a call for action', ['name'], ['others'], LONG, 'Call for Action'],
  ['others-accuse', 'Others accuse them by name', ['name'], ['others'], MOMENT, 'Accusation'],
  ['others-accuse-you', 'Others accuse them as “you”', ['you'], ['others'], RECENT, 'Accusation'],
  ['others-call-wolf', 'Others call them a werewolf', ['wolf'], ['others'], WHOLE_GAME],
  ['others-defend', 'Others name them in a defence', ['name'], ['others'], MOMENT, 'Defense'],
  ['others-stand-up', 'Others stand up for them', ['notWolf', 'trust', 'spare'], ['others'], RECENT],
  ['draws-fire', 'Is answered by an accusation', ['answer'], ['voter', 'others'], MOMENT, 'Accusation'],
  ['handed-wolf', 'Was handed a werewolf card', ['handedWolf'], ['voter', 'others'], WHOLE_GAME],
  ['speaks-of-dying', 'Speaks of being voted out', ['intent', 'urge'], ['self'], MOMENT],
  ['denies', 'Denies being a werewolf', ['notWolf'], ['self'], WHOLE_GAME],
];

const onSide =
  (side: Feature['side']) =>
  ([id, label, kinds, from, halfLife, within]: Definition): CueFeature => ({
    id,
    label,
    side,
    kinds,
    from,
    halfLife,
    within,
  });

export const FULL_FEATURES = [
  ...BETWEEN_THE_TWO.map(onSide('voter')),
  ...ABOUT_THE_CANDIDATE.map(onSide('candidate')),
];
