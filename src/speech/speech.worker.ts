import { expose } from 'comlink';
import type { ModelWorker } from '../runtime/model-client';
import type { Passage } from './passage';
import type { SpeechManifest } from './speech-manifest';
import { SpeechModel, type SoundWindow } from './speech-model';

let model: SpeechModel;

const load: ModelWorker<SpeechManifest>['load'] = async (
  source,
  manifest,
  choice,
  { onDownload, onBackend },
) => {
  model = await SpeechModel.load(source, manifest, choice, { onDownload, onBackend });
};

const api = {
  load,
  listen: (window: SoundWindow, names: string[]): Promise<Passage | null> => model.listen(window, names),
};

export type SpeechWorker = typeof api;
expose(api);
