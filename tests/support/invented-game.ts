import { newPlayer, type Game } from '../../src/game/game';
import { STRATEGIES } from '../../src/game/strategy';
import { seededRandom } from '../../src/metrics/random';

const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev'];
const WORDS = 'I you saw took the a card seer robber wolf middle lying swapped vote not then why'.split(' ');

/** Each seed gives its own words and votes, and each labeller their own labels for them. */
export function inventedGame(seed: number, { labeller = 1, lines = 40 } = {}): Game {
  const [random, whim] = [seededRandom(seed + 1), seededRandom(1000 * labeller + seed)];
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)]!;
  return {
    title: `Invented ${seed}`,
    players: NAMES.map((name) => ({
      ...newPlayer(name),
      votedFor: pick(NAMES.filter((one) => one !== name)),
    })),
    utterances: Array.from({ length: lines }, (_, place) => ({
      id: String(place + 1),
      speaker: pick(NAMES),
      start: place,
      end: null,
      text: place % 5 < 2 ? 'Yeah.' : `${Array.from({ length: 7 }, () => pick(WORDS)).join(' ')}.`,
      labels: STRATEGIES.filter(() => whim() < 0.25),
    })),
  };
}
