import type { Game } from '../../game/game';
import { knownRole } from '../../game/roles';
import { isVoiceLabel } from '../../game/voices';

const NAME = String.raw`\p{Lu}\p{Ll}+`;
const INTRODUCTION = new RegExp(
  String.raw`\b(?:[Mm]y name(?: is|'s)|I(?:'m| am)|[Cc]all me) (${NAME})(?:[,.!]| and\b|$)`,
  'u',
);
/** Words that come with a capital, or before a comma, and are nobody's name. */
const NOT_NAMES = new Set(
  `okay yeah yes yep yup no nope nah oh ah hey hi hello well so now right wait look listen sure fine good great cool nice true
  sorry please thanks actually honestly obviously anyway also but and then like see plus first second guys dude man everyone
  everybody god jesus christ wow hmm huh werewolves villagers masons exactly except otherwise maybe again still`.split(
    /\s+/,
  ),
);
/** For the one who says it, the one who speaks next, and the one who spoke before. */
const EVIDENCE = {
  introduction: [8, 0, 0],
  address: [-3, 2, 0.7],
  mention: [-2, 0.5, 0.3],
};
const ENOUGH_EVIDENCE = 1.5;

const mayBeName = (word: string): boolean => !knownRole(word) && !NOT_NAMES.has(word.toLowerCase());

/** The name in "Hello, I'm Ada." */
export function introducedName(text: string): string | undefined {
  const name = INTRODUCTION.exec(text)?.[1];
  return name && mayBeName(name) ? name : undefined;
}

/** Whom an introduction means, given the names that were told: "Beth" is the Ben who has not introduced himself. */
export function meantName(heard: string, told: readonly string[], introduced: ReadonlySet<unknown>): string {
  if (told.some((name) => name.split(' ')[0] === heard)) return heard;
  const alike = told.filter((name) => !introduced.has(name) && name.startsWith(heard.slice(0, 2)));
  return alike.length === 1 ? (alike[0] ?? heard) : heard;
}

/** Capitalised within a sentence or called out at its start, and never written as an ordinary word. */
function namesHeardIn(texts: readonly string[]): string[] {
  const all = texts.join('\n');
  const ordinary = new Set(all.match(/(?<!\p{L})\p{Ll}+/gu));
  const capitalised = all.match(new RegExp(String.raw`(?<=[\p{Ll},] )${NAME}|^${NAME}(?=,)`, 'gmu')) ?? [];
  return [...new Set(capitalised)].filter((word) => mayBeName(word) && !ordinary.has(word.toLowerCase()));
}

/** A name for each unnamed voice that the talk gives one: people answer to their name, and seldom say it. */
export function suggestNames({ utterances, players, hearing }: Game): Map<string, string> {
  if (!players.some(({ name }) => isVoiceLabel(name))) return new Map();
  const told = hearing?.names ?? [];
  const used = new Set(players.map(({ name }) => name));
  const names = (told.length > 0 ? told : namesHeardIn(utterances.map(({ text }) => text))).filter(
    (name) => !used.has(name),
  );
  const scores = new Map<string, { voice: string; name: string; score: number }>();
  for (const [index, { text, speaker }] of utterances.entries()) {
    const other = (lines: typeof utterances) => lines.find((line) => line.speaker !== speaker)?.speaker;
    const around = [
      speaker,
      other(utterances.slice(index + 1, index + 3)),
      other(utterances.slice(index - 1, index)),
    ];
    const words = new Set(text.split(/\P{L}+/u));
    for (const name of names) {
      const [first = name] = name.split(' ');
      if (!words.has(first)) continue;
      const isAddress = text.split(/\s*[,.?!]\s*/).includes(first);
      const kind = introducedName(text) === first ? 'introduction' : isAddress ? 'address' : 'mention';
      for (const [place, voice] of around.entries()) {
        if (!voice || !isVoiceLabel(voice)) continue;
        const score = (scores.get(voice + name)?.score ?? 0) + (EVIDENCE[kind][place] ?? 0);
        scores.set(voice + name, { voice, name, score });
      }
    }
  }
  const suggested = new Map<string, string>();
  for (const { voice, name, score } of [...scores.values()].sort((one, other) => other.score - one.score)) {
    if (score < ENOUGH_EVIDENCE || suggested.has(voice) || used.has(name)) continue;
    suggested.set(voice, name);
    used.add(name);
  }
  return suggested;
}
