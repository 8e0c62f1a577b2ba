import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sources from '../../models/speech/sources.json';
import { Engine } from '../../src/runtime/engine';
import { MANIFEST_NAME, type ModelFile } from '../../src/runtime/manifest';
import { knownAnswerOf } from '../../src/speech/known-answer';
import type { SpeechManifest } from '../../src/speech/speech-manifest';
import { hubFile } from './hub';
import { recipeHash, SPEECH_FOLDER } from './recipe';
import { readSafetensors } from './safetensors';
import { vocabularyGraph } from './vocabulary-graph';
import { decoderGraph, encoderGraph, type WhisperConfig } from './whisper-graphs';

export type WhisperSize = keyof typeof sources.whisper;
export const WHISPER_SIZES = Object.keys(sources.whisper) as WhisperSize[];

/** Seconds of work for a second of sound, in wasm on two cores. The page's first estimate. */
const PACES: Record<WhisperSize, number> = { base: 0.4, small: 1.6 };

interface HubConfig extends WhisperConfig {
  decoder_start_token_id: number;
  eos_token_id: number;
  no_timestamps_token_id: number;
  task_to_id: { transcribe: number };
  lang_to_id: Record<string, number>;
  suppress_tokens: number[];
  max_target_positions: number;
}

function describeWhisper(config: HubConfig): SpeechManifest['whisper'] {
  const languages = Object.entries(config.lang_to_id).map(([token, id]) => [token.slice(2, -2), id]);
  return {
    windowSeconds: 30,
    framesPerSecond: 50,
    layers: config.decoder_layers,
    width: config.d_model,
    mostTokens: config.max_target_positions / 2,
    tokens: {
      start: config.decoder_start_token_id,
      end: config.eos_token_id,
      previous: config.no_timestamps_token_id - 2,
      transcribe: config.task_to_id.transcribe,
      noSpeech: config.no_timestamps_token_id - 1,
      noTimestamps: config.no_timestamps_token_id,
      firstTime: config.no_timestamps_token_id + 1,
      languages: Object.fromEntries(languages),
      suppressed: config.suppress_tokens,
    },
  };
}

/** Makes a speech model's folder from the hub's files. The manifest comes last, so a folder with one is whole. */
export async function packSpeech(size: WhisperSize, folder: string): Promise<void> {
  const pinned = sources.whisper[size];
  const json = async (name: keyof typeof pinned.files): Promise<object> =>
    JSON.parse(String(await hubFile(pinned, name)));
  const config = {
    ...(await json('config.json')),
    ...(await json('generation_config.json')),
    ...(await json('preprocessor_config.json')),
  } as HubConfig;
  const tokenizer = (await json('tokenizer.json')) as { model: { vocab: Record<string, number> } };
  const segmenter = await hubFile(sources.segmenter, 'onnx/model.onnx');
  const weights = readSafetensors(await hubFile(pinned, 'model.safetensors'));
  const graphs = {
    vocabulary: vocabularyGraph(weights, tokenizer.model.vocab),
    encoder: encoderGraph(weights, config),
    decoder: decoderGraph(weights, config),
  };
  const whisper = describeWhisper(config);
  let values: number[] = [];
  const engine = await Engine.open({
    graphs,
    choice: 'wasm',
    checkKnownAnswer: async (sessions) => void (values = await knownAnswerOf(sessions, whisper)),
  });
  await engine.dispose();

  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, MANIFEST_NAME), { force: true });
  const write = (path: string, content: Uint8Array): ModelFile => {
    writeFileSync(join(folder, path), content);
    return { path, bytes: content.length, sha256: createHash('sha256').update(content).digest('hex') };
  };
  const manifest: SpeechManifest & { recipe: string } = {
    format: 'werewolf-lens-model',
    version: 1,
    kind: 'speech',
    id: `whisper-${size}-1`,
    name: `Whisper ${size}, with speaker turns and voices`,
    licence: 'Apache-2.0 (Whisper, Resemblyzer) and MIT (pyannote)',
    optional: true,
    recipe: recipeHash(),
    language: 'en',
    pace: PACES[size],
    files: {
      vocabulary: write('vocabulary.onnx', graphs.vocabulary),
      encoder: write('encoder.onnx', graphs.encoder),
      decoder: write('decoder.onnx', graphs.decoder),
      tokenizer: write('tokenizer.json', Buffer.from(JSON.stringify(tokenizer))),
      segmenter: write('segmenter.onnx', segmenter),
      voices: write('voices.onnx', readFileSync(join(SPEECH_FOLDER, 'voices.onnx'))),
    },
    whisper,
    segmenter: { chunkSeconds: 10, classes: [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]] },
    voices: { clipSeconds: 1.6, decibels: -30 },
    knownAnswer: { values, tolerance: 0.02 },
  };
  writeFileSync(join(folder, MANIFEST_NAME), JSON.stringify(manifest));
}
