import { rollup } from 'd3';
import { ROLES } from '../../game/roles';

/** A player by index, or a pronoun that is still to be resolved. */
export type Reference = number | 'me' | 'you' | 'third';

export type Act =
  | 'mention'
  | 'intent'
  | 'urge'
  | 'spare'
  | 'wolf'
  | 'wasWolf'
  | 'notWolf'
  | 'doubt'
  | 'trust'
  | 'role'
  | 'swap'
  | 'voteLeft'
  | 'voteRight';

export interface Statement {
  act: Act;
  about: Reference;
  /** For a swap, the other card's holder. */
  other?: Reference;
  /** In lower case. */
  role?: string;
  /** Less than 1 in a question or a supposition. */
  strength: number;
}

export interface Reading {
  statements: Statement[];
  /** The player who is called by name, as in "Tobin, what were you?". */
  addressed: number | null;
}

const UNSURE = 0.4;
const PRONOUNS: Record<string, Reference> = { i: 'me', y: 'you', h: 'third' };

/** Applied in order, so that the patterns below meet one spelling of each thing. */
const REWRITES: [RegExp, string][] = [
  [/\bwon't\b/g, 'will not'],
  [/\bcan(?:'t|not)\b/g, 'can not'],
  [/n't\b/g, ' not'],
  [/\blet's\b/g, 'we should'],
  [/ ?'(?:m|re|s)\b|\b(?:am|are)\b/g, ' is'],
  [/ ?'(?:ll|d)\b|\b(?:is )?(?:going to|gonna)\b/g, ' will'],
  [/\bwere\b(?! wol)|\b(?:started|began) (?:out |off )?as\b/g, 'was'],
  [/\b(?:were ?)?wol(?:f|ves)\b/g, 'werewolf'],
  [/\btrouble[ -]?maker\b/g, 'troublemaker'],
  [/\b(?:trouble[ -]?ma(?:de|ked?)|swapp?(?:ed)?|switch(?:ed)?)\b/g, 'swapped'],
  [/\b(?:robbed|rob|stole|steal|took)(?: from)?\b/g, 'robbed'],
  [/\byou (?:guys|all|two|both|know)\b|\bthank you\b|\bi mean\b/g, ''],
  [
    /\b(?:an?|the|just|really|actually|definitely|probably|totally|still|also|now|like|obviously|clearly|originally|indeed|only|other|lone|so|very|f\w+king|damn|u[hm]+|for sure|(?:one )?hundred percent)\b|100%|["“”]/g,
    '',
  ],
  [/\b(?:i|me|my|myself)\b/g, '@i'],
  [/\b(?:you|your|yourself)\b/g, '@y'],
  [/\b(?:he|him|his|she|her)\b/g, '@h'],
  [/\s+/g, ' '],
  [/ (?=[,.?!;])/g, ''],
];

const WHO = String.raw`@(\w+)`;
const IS = '(?:is|(?:must|might|could|may|would|will|has to|have to|got to|is got to) be|became)';
const VOTE =
  '(?:vot(?:e|es|ed|ing)(?: for| on| out| to kill| at)?|(?:kill|lynch|shoot|hang)(?:ing)?|go(?:ing)? (?:for|after)|point(?:ing)?(?: at| to)?)';
const ROLE = `(${ROLES.filter((role) => role !== 'Werewolf')
  .join('|')
  .toLowerCase()})`;
const SHADY = String.raw`(?:l(?:ying|iar|ied)|bluffing|bullshitting|full of|sus(?:picious|pect)?\b|sketchy|shady|fishy|guilty|bad\b|evil|wrong)`;
const HONEST = String.raw`(?:telling truth|honest|innocent|good\b|safe|clear|right\b|legit|fine)`;

const pattern = (source: string): RegExp => new RegExp(source, 'g');
/** Each has the act when it is affirmed, and the act when it is denied. */
const PATTERNS: [RegExp, Act, Act | null][] = [
  [pattern(String.raw`\b${VOTE} (?:not )?${WHO}\b(?!(?<=to @[iy]) (?:left|right))`), 'urge', 'spare'],
  [pattern(`${WHO} ${IS} (?:not )?(?:one of )?werewolf`), 'wolf', 'notWolf'],
  [pattern(`${WHO} (?:and @\\w+ is (?:both )?|has |have |got )werewolf`), 'wolf', 'notWolf'],
  [pattern(`(?:it|werewolf) ${IS} (?:not )?${WHO}(?! is)`), 'wolf', 'notWolf'],
  [pattern(`${WHO} was (?:not )?(?:one of )?werewolf`), 'wasWolf', 'notWolf'],
  [
    pattern(`${WHO} (?:(?:${IS}|was|seems?|sounds?) )?(?:not )?(?:being |acting )?${SHADY}`),
    'doubt',
    'trust',
  ],
  [pattern(`(?:suspect|suspicious of|doubt|lean(?:ing)? towards?) ${WHO}`), 'doubt', 'trust'],
  [pattern(`${WHO} (?:${IS}|was) (?:not )?(?:being )?${HONEST}`), 'trust', 'doubt'],
  [
    pattern(`(?:trust|believe|confirm|verify|vouch for|agree with|is with) ${WHO}(?! (?:is|was) (?!story))`),
    'trust',
    'doubt',
  ],
];
const ROLE_NAMED = pattern(`${WHO} (?:${IS}|was) (?:not )?${ROLE}`);
const SWAP = pattern(
  `swapped ${WHO}(?: is)?(?: card)?,? (?:and|with) ${WHO}|${WHO} (?:did )?(?:robbed|swapped with) ${WHO}`,
);
const ANYONE = pattern(WHO);
const TO_NEIGHBOUR =
  /\b(?:vot|point|kill|go)\w* (?:(?!sec|min)\S+ ){0,3}(?:left\b|circle|clockwise|(?:to|our|@[iy]) (right)\b)/;
const DENIAL = /\b(?:not|never|no way)\b/;
const SUPPOSING = /\b(?:if|unless|whether|either|maybe|might|could|said|says)\b/;
const OWN_INTENT = /(?<!make )@i (?:is |will |be |want to |have to |got to )*$/;
const CALLED = /(?:^|, ?)@(\d+)(?:,|[.?!]|$)|^@(\d+) (?:@y|wh[oay]|did|do)/;

function referenceOf(token = ''): Reference {
  return PRONOUNS[token] ?? Number(token);
}

function* statementsOf(sentence: string): Generator<Statement> {
  const asked = sentence.includes('?');
  for (const clause of sentence.split(/\b(?:but|because|cause|then)\b/)) {
    const toNeighbour = DENIAL.test(clause) ? null : TO_NEIGHBOUR.exec(clause);
    if (toNeighbour) yield { act: toNeighbour[1] ? 'voteRight' : 'voteLeft', about: 'me', strength: 1 };
    if (!clause.includes('@')) continue;
    const upToEnd = (match: RegExpExecArray): string =>
      clause.slice(Math.max(0, match.index - 80), match.index + match[0].length);
    const strengthOf = (match: RegExpExecArray): number =>
      asked || SUPPOSING.test(upToEnd(match)) ? UNSURE : 1;
    const denied = (match: RegExpExecArray): boolean =>
      DENIAL.test(
        upToEnd(match)
          .split(/,| and /)
          .at(-1) ?? '',
      );

    for (const [, token] of clause.matchAll(ANYONE))
      yield { act: 'mention', about: referenceOf(token), strength: 1 };
    for (const [expression, affirmed, opposite] of PATTERNS) {
      for (const match of clause.matchAll(expression)) {
        let act = denied(match) ? opposite : affirmed;
        if (act === 'urge' && OWN_INTENT.test(upToEnd(match).slice(0, -match[0].length))) act = 'intent';
        if (act) yield { act, about: referenceOf(match[1]), strength: strengthOf(match) };
      }
    }
    for (const match of clause.matchAll(ROLE_NAMED)) {
      const said = { about: referenceOf(match[1]), strength: strengthOf(match) };
      yield denied(match) ? { act: 'doubt', ...said } : { act: 'role', role: match[2], ...said };
    }
    for (const match of clause.matchAll(SWAP)) {
      if (denied(match)) continue;
      const [about, other] = [referenceOf(match[1] ?? match[3]), referenceOf(match[2] ?? match[4])];
      yield { act: 'swap', about, other, strength: strengthOf(match) };
    }
  }
}

/** What an English utterance says about the players, whose names `NameFinder` has marked. */
export function readStatements(marked: string): Reading {
  const text = REWRITES.reduce((sofar, [from, to]) => sofar.replace(from, to), marked);
  const sentences = (text.match(/[^.?!;]+[.?!;]*/g) ?? []).map((sentence) => sentence.trim());
  const called = sentences.map((sentence) => CALLED.exec(sentence)).find((match) => match !== null);
  const statements = sentences.flatMap((sentence) => [...statementsOf(sentence)]);
  // A thing said twice in one breath counts once, at its surest.
  const distinct = rollup(
    statements,
    (same) => same.reduce((surest, one) => (one.strength > surest.strength ? one : surest)),
    ({ act, about, other, role }) => [act, about, other, role].join(),
  );
  return {
    statements: [...distinct.values()],
    addressed: called ? Number(called[1] ?? called[2]) : null,
  };
}
