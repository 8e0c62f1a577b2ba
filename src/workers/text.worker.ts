import { expose } from 'comlink';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import type { ModelSource, OnDownload } from '../runtime/model-source';
import type { TextManifest } from '../strategy/text-manifest';
import { TextModel } from '../strategy/text-model';
import type { Line, TextOutput } from '../strategy/text-output';

let model: TextModel;

const api = {
  async load(
    source: ModelSource,
    choice: BackendChoice,
    onDownload: OnDownload,
    onBackend: (status: BackendStatus) => void,
  ): Promise<void> {
    model = await TextModel.load(source, { choice, onDownload, onBackend });
  },

  manifest: (): TextManifest => model.manifest,

  async predict(lines: Line[], from: number): Promise<{ outputs: TextOutput[]; onnxMilliseconds: number }> {
    const before = model.millisecondsInOnnx;
    const outputs = await model.predict(lines, from);
    return { outputs, onnxMilliseconds: model.millisecondsInOnnx - before };
  },

  tokensOf: (text: string): { token: string; id: number }[] =>
    model.tokenizer.encode(text).map((id) => ({ id, token: model.tokenizer.tokenOf(id) })),
};

export type TextWorker = typeof api;
expose(api);
