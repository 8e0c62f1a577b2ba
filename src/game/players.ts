import { newPlayer, speakersOf, type Player, type Utterance } from './game';

const VOICE = String.raw`narrator|moderator|timer|announcer|voice ?over|audio|automated|siri|alexa|game ?master|storyteller`;
const NON_PLAYER = new RegExp(
  String.raw`^(?:(?:the|game|app) )?(?:${VOICE})(?: voice| \d+)?$|\((?:${VOICE})\)$|^(?:app|host|gm|all|everyone|group|twitch alert)$`,
  'i',
);

export function isNonPlayerName(name: string): boolean {
  return NON_PLAYER.test(name.trim());
}

/** The players of a transcript that does not list them: every speaker but narrators and timers. */
export function inferPlayers(utterances: readonly Utterance[]): Player[] {
  return speakersOf(utterances)
    .filter((name) => !isNonPlayerName(name))
    .map(newPlayer);
}
