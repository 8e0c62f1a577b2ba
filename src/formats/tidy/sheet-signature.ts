export const SHEET_HEADINGS = ['game', 'player', 'start_role', 'end_role', 'voted_for'];

/** A sheet that began as our blank one, with whatever separator it was saved again. */
export async function looksLikeGameSheet(file: Blob): Promise<boolean> {
  const [firstLine = ''] = (await file.slice(0, 400).text()).split(/[\r\n]/);
  const headings = firstLine.split(/\W+/).filter(Boolean);
  const isTranscript = headings.some((heading) => /^(?:text|utterance)$/i.test(heading));
  return !isTranscript && SHEET_HEADINGS.every((heading, at) => headings[at] === heading);
}
