import { SAMPLE_VIDEO } from '../shell/sample';
import type { OpenGame } from '../state/open-game.svelte';

/** Where a video came from, so that a link to its game can name it again. */
export const videoAddresses = new WeakMap<File, string>();

/** Empty for a video from the user's own disk. */
export function videoAddressOf({ game, video }: OpenGame): string {
  if (game.staged && video?.name === SAMPLE_VIDEO) return 'sample/game.mp4';
  return (video && videoAddresses.get(video)) ?? '';
}
