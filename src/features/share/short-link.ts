import { SAMPLE_RECORDING, isSameRecording } from '../../game/recording';
import type { OpenGame, Results } from '../../session';
import { sharedGameOf } from './shown-game';

export const siteAddress = (): string => location.origin + location.pathname;
export const sampleLink = (): string => `${siteAddress()}#sample`;
export const opensOnlyHere = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function isUneditedSample({ game, unedited, corrected, fileName, attached }: OpenGame): boolean {
  const isUnedited = !corrected || JSON.stringify(game) === JSON.stringify(unedited);
  return fileName === 'sample.json' && isSameRecording(attached, SAMPLE_RECORDING) && isUnedited;
}

/** Refuses a game that is too long for any link. */
export async function shortestLink(results: Results, open: OpenGame): Promise<string> {
  if (isUneditedSample(open)) return sampleLink();
  const origin = open.attached?.origin;
  const link = {
    shared: sharedGameOf(results, open),
    video: origin?.kind === 'address' ? origin.address : undefined,
  };
  return (await import('../../formats/sharing/link')).writeLink(siteAddress(), link);
}
