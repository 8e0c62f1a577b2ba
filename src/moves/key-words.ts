/** A word that the move model marks, the text since the last one, and the index of its pattern. */
export interface KeyWord {
  before: string;
  word: string;
  index: number;
}

/** Finds the words for roles and for oneself, by the manifest's patterns. */
export function keyWordFinder(patterns: readonly string[]): (text: string) => KeyWord[] {
  const any = new RegExp(String.raw`\b(?:${patterns.map((words) => `(${words})`).join('|')})\b`, 'g');
  return (text) => {
    const said = text.toLowerCase();
    let end = 0;
    return [...said.matchAll(any)].map((match) => {
      const [[word, ...groups], before] = [match, said.slice(end, match.index)];
      end = match.index + word.length;
      return { before, word, index: groups.findIndex(Boolean) };
    });
  };
}
