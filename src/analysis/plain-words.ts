/** Without what a change of format may alter: case, punctuation and spacing. */
export const plainWords = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .match(/\S+/g) ?? [];
