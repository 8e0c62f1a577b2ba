import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
export const SPEECH_FOLDER = join(ROOT, 'models/speech');

/** Of all that the packed model is made from. */
export function recipeHash(): string {
  const scripts = readdirSync(join(ROOT, 'scripts/speech')).map((name) => `scripts/speech/${name}`);
  const inputs = [
    'models/speech/sources.json',
    'models/speech/voices.onnx',
    'src/speech/known-answer.ts',
    ...scripts.sort(),
  ];
  return inputs
    .reduce((hash, path) => hash.update(readFileSync(join(ROOT, path))), createHash('sha256'))
    .digest('hex');
}

export function isPacked(): boolean {
  const manifest = join(SPEECH_FOLDER, 'manifest.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).recipe === recipeHash();
}
