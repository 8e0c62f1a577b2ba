const KEEP_URL_MILLISECONDS = 60_000;

/** Offers a file to the user. `title` may be any text; it is made safe for a file name. */
export function saveFile(title: string, extension: string, content: Blob): void {
  const stem = title.replace(/[^\p{L}\p{N} ._-]+/gu, '-').replace(/^[ .-]+|[ .-]+$/g, '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${stem.slice(0, 100) || 'game'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MILLISECONDS);
}
