import { expose } from 'comlink';
import type { Named } from '../moves/move-reader';
import type { ModelWorker } from '../runtime/model-client';
import type { TextManifest } from './text-manifest';
import { TextModel } from './text-model';
import type { Line, TextOutput } from './text-output';

let model: TextModel;

const load: ModelWorker<TextManifest>['load'] = async (
  source,
  manifest,
  choice,
  { onDownload, onBackend, onWarning },
  shipped,
) => {
  model = await TextModel.load(source, { manifest, choice, onDownload, onBackend, onWarning, shipped });
};

const api = {
  load,

  async predict(
    lines: Line[],
    from: number,
    players?: Named[],
  ): Promise<{ outputs: TextOutput[]; onnxMilliseconds: number }> {
    const before = model.millisecondsInOnnx;
    const outputs = await model.predict(lines, from, players);
    return { outputs, onnxMilliseconds: model.millisecondsInOnnx - before };
  },

  tokensOf: (text: string): { token: string; id: number }[] =>
    model.tokenizer.encode(text).map((id) => ({ id, token: model.tokenizer.tokenOf(id) })),
};

export type TextWorker = typeof api;
expose(api);
