import { wrap } from 'comlink';
import { readTranscript } from '../../../src/formats/transcripts/read-transcript';
import { layOutClock } from '../../../src/game/clock';
import { OpenedRecording } from '../../../src/media/opened-recording';
import type { Picture } from '../../../src/media/picture';
import type { Backend } from '../../../src/runtime/backend';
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
    const profile = (await encoder.manifest()).profiles.fast;
    const { games } = await readTranscript('game.txt', new TextEncoder().encode(transcript));
    const reader = await OpenedRecording.open(document.querySelector('input')!.files![0]!);
    const windows = windowsOf(layOutClock(games[0]!)).map((window) =>
      fitWindow(window, reader.info.duration),
    );
    const wanted = windows.flatMap((window) => ('missing' in window ? [] : sampleTimes(window, profile)));
    const times = [...new Set(wanted)].sort((one, other) => one - other);

    const kept: Picture[] = [];
    const decodingBegan = performance.now();
    for await (const picture of reader.pictures({ times, side: profile.size })) {
      if (kept.length < PICTURES_ENCODED) kept.push(picture);
    }
    const decoding = performance.now() - decodingBegan;
    reader.close();

    await encoder.encode(kept.slice(0, 1));
    const encodingBegan = performance.now();
    for (const picture of kept) await encoder.encode([picture]);
    return { decoding, encodingEach: (performance.now() - encodingBegan) / kept.length };
  },
};

declare global {
  interface Window {
    baselines: typeof baselines;
  }
}
window.baselines = baselines;
