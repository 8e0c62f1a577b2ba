const CLEAR_LINE = '\r\x1b[K';

/** One line that rewrites itself on a terminal, and nothing in a pipe or a log. An empty text clears it. */
export function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(CLEAR_LINE + text.replace(/\p{Cc}/gu, ' ').slice(0, (columns || 80) - 1));
}

export function warn(text: string): void {
  showProgress('');
  console.error(text);
}
