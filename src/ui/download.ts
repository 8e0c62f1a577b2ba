const KEEP_URL_MILLISECONDS = 60_000;

/** Offers a file to the user. `title` may be any text; it is made safe for a file name. */
export function download(title: string, extension: string, content: Blob): void {
  const stem = title.replace(/[^\p{L}\p{N} ._-]+/gu, '-').replace(/^[ .-]+|[ .-]+$/g, '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${stem.slice(0, 100) || 'game'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MILLISECONDS);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}
