export function whole(count: number): string {
  return count.toLocaleString('en-GB');
}

/** "1 game", "2,473 utterances". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

/** For an estimate: "about 40 s", "about 12 min". */
export function roughDuration(seconds: number): string {
  return seconds < 85
    ? `about ${Math.max(10, Math.round(seconds / 10) * 10)} s`
    : `about ${Math.ceil(seconds / 60)} min`;
}
