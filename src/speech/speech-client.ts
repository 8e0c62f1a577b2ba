import { ModelClient, type ClientArguments } from '../runtime/model-client';
import type { Passage } from './passage';
import { speechManifestSchema, type SpeechManifest } from './speech-manifest';
import type { SoundWindow } from './speech-model';
import type { SpeechWorker } from './speech.worker';

const spawn = (): Worker =>
  new Worker(new URL('./speech.worker.ts', import.meta.url), { type: 'module', name: 'speech' });

export class SpeechClient extends ModelClient<SpeechManifest, SpeechWorker> {
  constructor(...given: ClientArguments) {
    super({ stage: 'speech', schema: speechManifestSchema, spawn }, ...given);
  }

  listen(window: SoundWindow, names: readonly string[], signal: AbortSignal): Promise<Passage | null> {
    return this.bridge.call(async (remote) => {
      const start = performance.now();
      const passage = await remote.listen(window, [...names]);
      // For the benchmark's observer.
      performance.measure('speech-call', { start });
      performance.clearMeasures('speech-call');
      return passage;
    }, signal);
  }
}
