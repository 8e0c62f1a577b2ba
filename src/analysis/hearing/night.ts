import { ROLES } from '../../game/roles';
import { textOf, type Sentence, type Span } from '../../speech/passage';

const CALLED = `(?:every(?:one|body)|werewolves|masons|${ROLES.join('|')})`;
/** Orders that only a narrator gives. Players tell of the night in the past tense. */
const NIGHT_SCRIPT = new RegExp(
  String.raw`close your eyes|^${CALLED},$|eyes closed|^(?:${CALLED}\W+)?(?:wake up|open your eyes)\W*$|${CALLED}\W+(?:wake up|open your eyes)|wake up\W+and look|you may (?:look|exchange|swap|view)|look for (?:each )?other|(?:stick|put) out your thumbs?|look at your (?:new |own )?card\W*$`,
  'i',
);
/** Seconds between two orders of one night, at most. */
const LONGEST_WAIT = 30;

export const isNightScript = (text: string): boolean => NIGHT_SCRIPT.test(text);
/** The one thing that the app says by day. */
export const endsTheDay = (text: string): boolean => /^time is up\W*$/i.test(text);

/** Each from a narrator's first order to the last. One order alone is a player's joke. */
export function nightsIn(sentences: readonly Sentence[]): Span[] {
  const nights: (Span & { orders: number })[] = [];
  for (const { start, end } of sentences.filter((sentence) => isNightScript(textOf(sentence)))) {
    const night = nights.at(-1);
    if (night && start - night.end <= LONGEST_WAIT) Object.assign(night, { end, orders: night.orders + 1 });
    else nights.push({ start, end, orders: 1 });
  }
  return nights.filter(({ orders }) => orders > 1);
}
