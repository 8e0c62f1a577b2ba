import { SIGNATURE_BYTES } from '../../formats/file-kind';
import type { RecordingNote } from '../../game/recording';
import type { VideoInfo } from '../../media/frame-source';
import { isSoundFile } from '../../media/sound-signature';
import type { Job, Stream } from '../../session';
import { fetchHosted, hostedUrl, requestFor } from './hosted-file';

const PATIENCE_MILLISECONDS = 15_000;
const M4A = /^....ftypM4A /s;

const patience = ({ signal }: Job): AbortSignal =>
  AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MILLISECONDS)]);

export interface Glimpse {
  start: Blob;
  /** The host sends parts of the file, without which a player cannot seek. */
  inRanges: boolean;
  bytes: number | null;
}

async function askForStart(url: URL, signal: AbortSignal): Promise<Glimpse | null> {
  const headers = { range: `bytes=0-${SIGNATURE_BYTES - 1}` };
  const reply = await fetch(url, { ...requestFor(url), headers, cache: 'no-store', signal });
  const reader = reply.body?.getReader();
  const first = await reader?.read();
  await reader?.cancel();
  if (!reply.ok || !first?.value) return null;
  // Another origin shows this header only if it chooses to.
  const bytes = Number(reply.headers.get('content-range')?.split('/')[1]) || null;
  return { start: new Blob([first.value]).slice(0, SIGNATURE_BYTES), inRanges: reply.status === 206, bytes };
}

/** A hosted file's first bytes. Null on any failure, which a download then meets again and explains. */
export function glimpse(address: string, job: Job): Promise<Glimpse | null> {
  return job.waitFor(askForStart(hostedUrl(address), patience(job)).catch(() => null));
}

/** What the browser's player makes of an address; null if it cannot play it. */
function tryPlayer(url: URL, signal: AbortSignal): Promise<VideoInfo | null> {
  const element = Object.assign(document.createElement('video'), {
    crossOrigin: 'anonymous',
    preload: 'metadata',
    src: url.href,
  });
  return new Promise<VideoInfo | null>((resolve) => {
    element.onloadedmetadata = () =>
      resolve({ duration: element.duration, truncated: false, soundOnly: element.videoWidth === 0 });
    element.onerror = signal.onabort = () => resolve(null);
    element.load();
  }).finally(() => {
    element.removeAttribute('src');
    element.load();
  });
}

/** Null where the recording has to be downloaded whole before it plays. */
export async function openStream(note: RecordingNote, address: string, job: Job): Promise<Stream | null> {
  const [url, seen] = [hostedUrl(address), await glimpse(address, job)];
  const info = seen?.inRanges && (await job.waitFor(tryPlayer(url, patience(job))));
  if (!info || !Number.isFinite(info.duration)) return null;
  // A player also shows no picture of a video that it cannot decode. Only the whole file tells which it is.
  if (info.soundOnly && !(await isSoundFile(seen.start)) && !M4A.test(await seen.start.text())) return null;
  return { ...note, url: url.href, info, bytes: seen.bytes, download: (job) => fetchHosted(address, job) };
}
