export function whole(count: number): string {
  return count.toLocaleString('en-GB');
}

/** "1 game", "2,473 utterances". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}
