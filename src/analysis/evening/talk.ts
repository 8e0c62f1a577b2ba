// What a line's words say about where in a game it was said.
import type { Utterance } from '../../game/game';
import { isNonPlayerName } from '../../game/players';
import { ROLES } from '../../game/roles';
import { isNightScript } from '../hearing/night';

const ROLE = `${ROLES.join('|')}|(?:were)?wol(?:f|ves)|revealer|merlin|percival|morgana|assassin|mafia`;
const CALL = String.raw`(?:^|[.,!?] |\b(?:every(?:one|body)|all|please|now|and|so|okay|let['’]s) )`;

const PATTERNS = {
  play: String.raw`\b(?:(?:${ROLE})s?|vot(?:e|es|ed|ing)|switch\w*|swap\w*|robbed|kill\w*|lynch\w*|lying|liar|claim\w*|cards?|suspicious|quests?|missions?)\b`,
  dusk: String.raw`${CALL}(?:close your eyes|eyes closed|go to sleep|good ?night|night falls|(?:the )?night (?:phase )?(?:begins|starts))|^sleep\W*$`,
  dawn: String.raw`${CALL}(?:(?:wake up|open your eyes)(?:[.,!]|$)|good morning)|what (?:happened|did .{3,12} do) last night`,
  again: String.raw`\b(?:(?:next|new|another|one more) (?:game|round)|(?:play|go|deal) again|(?:game|round) (?:number )?(?:\d|two|three|four|five|six)\b|re-?(?:deal|shuffle)|shuffle (?:them|the cards|up))`,
  early: String.raw`\bI(?: was| am|['’]m| started(?: off| out)? as)(?: the| an?)? (?!werewolf|tanner|minion)(?:${ROLE})|\bI (?:robbed|looked at|woke up|saw|troublemade)|\bwh(?:at|o)(?: were|['’]d| did) you\b|\b(?:first|info(?:rmation)?|night|eyes|morning|wake|music|this time|verify|(?:my|your) (?:card|role))\b`,
  late: String.raw`\b(?:vot(?:e|es|ing)|kill(?:ing)?|lynch\w*|point(?:ing)?|shoot|seconds|chance|the left|think (?:it['’]s|he|she|we)|the truth|wins?|won|lose|lost|good game|time(?: is|['’]s) up|three,? two)\b`,
};
export type Talk = Record<keyof typeof PATTERNS, boolean>;

const TESTS = Object.entries(PATTERNS).map(([kind, pattern]) => [kind, new RegExp(pattern, 'i')] as const);
/** An edit leaves the other lines as they are, so only new ones are read. */
const known = new WeakMap<Utterance, Talk>();

/** `play` is of the game itself; `dusk` and `dawn` frame a night; `again` calls for another game; `early` and `late` are a day's ends. */
export function talkOf(line: Utterance): Talk {
  let talk = known.get(line);
  if (talk) return talk;
  talk = Object.fromEntries(TESTS.map(([kind, test]) => [kind, test.test(line.text)])) as Talk;
  talk.play &&= !talk.dusk && !talk.dawn && !isNightScript(line.text) && !isNonPlayerName(line.speaker ?? '');
  known.set(line, talk);
  return talk;
}
