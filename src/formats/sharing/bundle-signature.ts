// Apart from the reader, so that the first screen can tell a bundle without loading it.

export const BUNDLE_EXTENSION = 'werewolf';
export const BUNDLE_SIGNATURE = 'werewolf-lens-bundle ';

/** False for a file that cannot be read: the transcript reader reports that. */
export async function isBundle(file: Blob): Promise<boolean> {
  const start = file.slice(0, BUNDLE_SIGNATURE.length).text();
  return (await start.catch(() => '')) === BUNDLE_SIGNATURE;
}
