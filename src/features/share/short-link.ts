import { isSameRecording, SAMPLE_ADDRESS, SAMPLE_RECORDING } from '../../game/recording';
import type { OpenGame, Results } from '../../session';
import { sharedGameOf } from './shown-game';

export const siteAddress = (): string => location.origin + location.pathname;
export const sampleLink = (): string => `${siteAddress()}#sample`;
export const opensOnlyHere = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Where the game is hosted as it now is, if it came from there and is unedited. */
export function hostedAddressOf({ game, unedited, corrected, address }: OpenGame): string | null {
  return !corrected || JSON.stringify(game) === JSON.stringify(unedited) ? address : null;
}

export function videoAddressOf({ attached }: OpenGame): string | undefined {
  return attached?.origin.kind === 'address' ? attached.origin.address : undefined;
}

export function isUneditedSample(open: OpenGame): boolean {
  return hostedAddressOf(open) === SAMPLE_ADDRESS && isSameRecording(open.attached, SAMPLE_RECORDING);
}

/** Refuses a game that is too long for any link. */
export async function shortestLink(results: Results, open: OpenGame): Promise<string> {
  if (isUneditedSample(open)) return sampleLink();
  const analysis = hostedAddressOf(open);
  const game = analysis ? { analysis } : { shared: sharedGameOf(results, open) };
  const link = { ...game, video: videoAddressOf(open) };
  return (await import('../../formats/sharing/link')).writeLink(siteAddress(), link);
}
