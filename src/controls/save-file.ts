const KEEP_URL_MILLISECONDS = 60_000;

function fileNameOf(title: string, extension: string): string {
  const stem = title.replace(/[^\p{L}\p{M}\p{N} ’._-]+/gu, '-').replace(/^[ .-]+|[ .-]+$/g, '');
  return `${stem.slice(0, 100) || 'game'}.${extension}`;
}

/** Offers a file to the user. `title` may be any text; it is made safe for a file name. */
export function saveFile(title: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileNameOf(title, extension);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MILLISECONDS);
}

/** Whether the device has a share sheet that takes this kind of file. */
export function canShareFile(extension: string, type: string): boolean {
  return (
    'canShare' in navigator && navigator.canShare({ files: [new File([], `file.${extension}`, { type })] })
  );
}

/** Like `saveFile`, through the share sheet. It rejects with an `AbortError` if the user closes that. */
export function shareFile(title: string, extension: string, content: Blob): Promise<void> {
  return navigator.share({ files: [new File([content], fileNameOf(title, extension), content)] });
}
