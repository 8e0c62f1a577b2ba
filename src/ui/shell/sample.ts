import { messageOf } from '../../game/errors';
import type { Lens } from '../state/lens.svelte';

export const SAMPLE_VIDEO = 'sample.mp4';

async function sampleFile(name: string, saveAs: string): Promise<File> {
  const response = await fetch(new URL(`sample/${name}`, document.baseURI));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const blob = await response.blob();
  return new File([blob], saveAs, { type: blob.type, lastModified: 0 });
}

export const sampleVideo = (): Promise<File> => sampleFile('game.mp4', SAMPLE_VIDEO);

/** The sample goes in as any dropped files do, and is analysed like them. */
export async function openSample(lens: Lens): Promise<void> {
  try {
    const downloads = Promise.all([sampleFile('game.json', 'sample.json'), sampleVideo()]);
    const files = await lens.waiting.for('Downloading the sample game', downloads);
    if (files) await lens.intake.openFiles(files);
  } catch (error) {
    const text = `Could not download the sample game (${messageOf(error)}). Check the connection and try again.`;
    lens.notices.show({ key: 'sample', level: 'error', text });
  }
}
