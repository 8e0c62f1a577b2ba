import { RUNTIME_BYTES } from 'virtual:shipped-models';
import { formatBytes } from '../../game/wording';
import { missingBytes, type OpenGame, type Settings } from '../../session';
import type { TextStage } from '../text';
import type { VideoStage } from './video-stage.svelte';

/** A sentence on what starting these stages on a game would download. */
export async function downloadCost(
  open: OpenGame,
  { backendInUse }: Settings,
  { text, video }: { text?: TextStage; video?: VideoStage },
): Promise<string> {
  const stream = video && open.video && !open.video.file ? open.video : null;
  const models =
    (text ? await missingBytes(text.model, ['moves']) : 0) + (video ? await missingBytes(video.model) : 0);
  const runtime = RUNTIME_BYTES[backendInUse === 'wasm' ? 'wasm' : 'webgpu'];
  const bytes = formatBytes(models + runtime + (stream?.bytes ?? 0));
  return `Analysing downloads up to ${bytes}${stream?.bytes === null ? ', and the whole video' : ''}.`;
}
