import { speakersOf, type Game } from '../game/game';
import { isNonPlayerName } from '../game/players';
import { knownRole } from '../game/roles';
import { seededRandom, shuffled } from '../metrics/random';

/** Each with its short form. None is in the dataset's training games, nor among the names that training swaps in. */
export const UNSEEN_NAMES = [
  ['Anselm', 'Ansel'],
  ['Bertrand', 'Bert'],
  ['Cordelia', 'Cordy'],
  ['Desmond', 'Desi'],
  ['Evander', 'Evan'],
  ['Farida', 'Fari'],
  ['Florentina', 'Flor'],
  ['Gwendolyn', 'Gwen'],
  ['Isidore', 'Izzy'],
  ['Kwabena', 'Kwab'],
  ['Lavinia', 'Vinia'],
  ['Marisol', 'Mari'],
  ['Ottilie', 'Otti'],
  ['Percival', 'Percy'],
  ['Rosalind', 'Roz'],
  ['Takumi', 'Taku'],
  ['Ulrich', 'Ulli'],
  ['Winifred', 'Winnie'],
  ['Yevgenia', 'Yev'],
  ['Zoltan', 'Zolt'],
] as const;

const SHORTEST_SHORT_FORM = 3;
const WORD = /\p{L}[\p{L}\p{N}]*/gu;

/** Tells "Just" from a short form of "Justin": an ordinary word is more often written without its capital. */
function ordinaryWordTest(games: readonly Game[]): (word: string) => boolean {
  const counts = new Map<string, number>();
  for (const { text } of games.flatMap(({ utterances }) => utterances)) {
    for (const word of text.match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return (word) => (counts.get(word.toLowerCase()) ?? 0) >= Math.max(1, counts.get(word) ?? 0);
}

function renamed(game: Game, seed: number, isOrdinaryWord: (word: string) => boolean): Game {
  const players = game.players.map(({ name }) => name);
  const isShortFor = (short: string, name: string): boolean =>
    short.length >= SHORTEST_SHORT_FORM && name.startsWith(short);
  const others = speakersOf(game.utterances).filter(
    (speaker) =>
      !isNonPlayerName(speaker) && !players.some((name) => name === speaker || isShortFor(speaker, name)),
  );
  const unseen = shuffled(UNSEEN_NAMES, seededRandom(seed));
  const cast = [...players, ...others].map((old, index) => {
    const [full, short] = unseen[index % unseen.length] ?? UNSEEN_NAMES[0];
    const number = index < unseen.length ? '' : index;
    return { old, full: `${full}${number}`, short: `${short}${number}` };
  });
  const fullName = (word: string): string | undefined => cast.find(({ old }) => old === word)?.full;
  const shortName = (word: string): string | undefined =>
    cast.find(({ old }) => isShortFor(word, old))?.short;
  const nameFor = (name: string): string => fullName(name) ?? shortName(name) ?? name;
  const inText = (word: string, place: number, text: string): string => {
    // A player may be called Hunter, but "the Hunter" is the role.
    if (knownRole(word) && /\b(the|an?) $/i.test(text.slice(0, place))) return word;
    return fullName(word) ?? (isOrdinaryWord(word) ? word : nameFor(word));
  };
  return {
    ...game,
    players: game.players.map((player) => ({
      ...player,
      name: nameFor(player.name),
      votedFor: player.votedFor && nameFor(player.votedFor),
    })),
    utterances: game.utterances.map((utterance) => ({
      ...utterance,
      speaker: utterance.speaker && nameFor(utterance.speaker),
      text: utterance.text.replace(WORD, inText),
    })),
  };
}

/** Apostrophes inside words stay, as they do in automatic captions. */
function asCaption(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+(?:['’]\p{L}+)*/gu) ?? []).join(' ');
}

export const UNSEEN_ROLES =
  `ambassador apothecary blacksmith changeling chaplain diplomat ferryman forger heretic janitor
  librarian mercenary necromancer pilgrim saboteur scribe sentinel shepherd traitor warden`.split(/\s+/);
const ROLE =
  /\b(?:were)?(wol(?=f|ves)|seer|robber|troublemaker|drunk|insomniac|mason|minion|tanner|(?<=the )hunter|villager|doppelganger|revealer)f?(s|ves)?\b/gi;

function withUnseenRoles(seed: number): (text: string) => string {
  const unused = shuffled(UNSEEN_ROLES, seededRandom(seed));
  const newRoles = new Map<string, string>();
  return (text) =>
    text.replace(ROLE, (_, role: string, plural?: string) => {
      const key = role.toLowerCase();
      if (!newRoles.has(key)) newRoles.set(key, unused[newRoles.size] ?? role);
      return `${newRoles.get(key)}${plural ? 's' : ''}`;
    });
}

function reworded(game: Game, reword: (text: string) => string): Game {
  return {
    ...game,
    utterances: game.utterances.map((utterance) => ({ ...utterance, text: reword(utterance.text) })),
  };
}

/** Changes to a split's text that should not change its labels. */
export const VARIANTS = {
  renamed(games: readonly Game[]): Game[] {
    const isOrdinaryWord = ordinaryWordTest(games);
    return games.map((game, index) => renamed(game, index, isOrdinaryWord));
  },
  captions(games: readonly Game[]): Game[] {
    return games.map((game) => reworded(game, asCaption));
  },
  roles(games: readonly Game[]): Game[] {
    return games.map((game, index) => reworded(game, withUnseenRoles(index)));
  },
  speakerless(games: readonly Game[]): Game[] {
    return games.map((game) => ({
      ...game,
      utterances: game.utterances.map((utterance) => ({ ...utterance, speaker: null })),
    }));
  },
};

export type Variant = keyof typeof VARIANTS;
