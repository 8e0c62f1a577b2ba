import type { Word } from './passage';

type Respelling = [heard: RegExp, written: string];

/** As the dataset's transcribers wrote them, and so as the text model knows them. */
const CASUAL: Respelling[] = [
  [/\b(a)lright\b/i, '$1ll right'],
  [/\b(g)onna\b/i, '$1oing to'],
  [/\b(w)anna\b/i, '$1ant to'],
  [/\b(g)otta\b/i, '$1ot to'],
  [/\b(k)inda\b/i, '$1ind of'],
  [/\bOK\b/, 'Okay'],
];
const SPLIT_ROLES: Respelling[] = [
  [/^(w)(?:ear|here|ere|are) (wol(?:f|ves))/i, '$1ere$2'],
  [/^(trouble) (maker)/i, '$1$2'],
];
/** Other things in other talk. After "the" or "a" at this table, they are roles. */
const AFTER_ARTICLE = {
  pairs: [[/^se[ea] (?:her|here)\b/i, 'seer']],
  words: [
    [/^(?:sear|sheer|singer|spear|sphere|steer)\b/i, 'seer'],
    [/^(?:robert|rubber|rover)\b/i, 'robber'],
    [/^(?:tenor|tenner)\b/i, 'tanner'],
  ],
} satisfies Record<string, Respelling[]>;
const FILLER = /^(?:u+[hm]+|erm),?$/i;

const respell = (text: string, rules: readonly Respelling[]): string =>
  rules.reduce((said, rule) => said.replace(...rule), text);
const isArticle = (word: Word | undefined): boolean => /^(?:the|a)$/i.test(word?.text ?? '');

/** Without fillers, and with the roles that Whisper knows only by their sound. A guess among them counts as doubtful. */
export function respelt(words: readonly Word[]): Word[] {
  const written: Word[] = [];
  for (const word of words.filter(({ text }) => !FILLER.test(text))) {
    const last = written.at(-1);
    const pair = `${last?.text} ${word.text}`;
    const asOne = respell(
      pair,
      isArticle(written.at(-2)) ? [...SPLIT_ROLES, ...AFTER_ARTICLE.pairs] : SPLIT_ROLES,
    );
    const asRole = respell(word.text, isArticle(last) ? AFTER_ARTICLE.words : []);
    if (last && asOne !== pair) written.splice(-1, 1, { ...last, end: word.end, text: asOne });
    else if (asRole !== word.text) written.push({ ...word, text: asRole, confidence: 0 });
    else written.push({ ...word, text: respell(word.text, CASUAL) });
  }
  return written;
}
