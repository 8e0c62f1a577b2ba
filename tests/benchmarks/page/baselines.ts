import { wrap } from 'comlink';
import { readTranscript } from '../../../src/formats/transcripts/read-transcript';
import { layOutClock } from '../../../src/game/clock';
import { OpenedRecording } from '../../../src/media/opened-recording';
import type { Frame } from '../../../src/media/picture';
import type { Backend } from '../../../src/runtime/backend';
import { profileOf } from '../../../src/video/features';
import { VideoClient } from '../../../src/video/video-client';
import { fitWindow, sampleTimes, windowsOf } from '../../../src/video/windows';
import type { TimePasses } from './bert.worker';

const PICTURES_ENCODED = 60;

const baselines = {
  bertPasses(backend: Backend, lengths: number[]): Promise<number[]> {
    const worker = new Worker(new URL('./bert.worker.ts', import.meta.url), { type: 'module' });
    return wrap<TimePasses>(worker)(new URL('bert.onnx', location.href).href, backend, lengths);
  },

  /** Decodes the pictures that the video stage needs with no encoder, then encodes some with no decoder. */
  async videoParts(choice: Backend, transcript: string) {
    const encoder = new VideoClient({ url: new URL('../models/video/', location.href).href }, choice);
    const profile = profileOf(await encoder.manifest());
    const { games } = await readTranscript('game.txt', new TextEncoder().encode(transcript));
    const reader = await OpenedRecording.open(document.querySelector('input')!.files![0]!);
    const windows = windowsOf(layOutClock(games[0]!)).map((window) =>
      fitWindow(window, reader.info.duration),
    );
    const wanted = windows.flatMap((window) => ('missing' in window ? [] : sampleTimes(window, profile)));
    const times = [...new Set(wanted)].sort((one, other) => one - other);

    const kept: Frame[] = [];
    const decodingBegan = performance.now();
    for await (const picture of reader.pictures({ times, side: profile.size, copied: true })) {
      if (kept.length < PICTURES_ENCODED) kept.push(picture);
    }
    const decoding = performance.now() - decodingBegan;
    reader.close();

    await encoder.see(kept.slice(-1));
    const encodingBegan = performance.now();
    await encoder.see(kept);
    return { decoding, encoding: ((performance.now() - encodingBegan) * times.length) / kept.length };
  },
};

declare global {
  interface Window {
    baselines: typeof baselines;
  }
}
window.baselines = baselines;
