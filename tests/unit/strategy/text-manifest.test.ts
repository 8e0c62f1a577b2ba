import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import shipped from '../../../models/strategy/manifest.json';
import { parseManifest } from '../../../src/runtime/manifest';
import { textManifestSchema } from '../../../src/strategy/text-manifest';
import { TextModel, type LoadOptions } from '../../../src/strategy/text-model';
import released from '../../fixtures/strategy/manifest-v1.json';

const FILES = Object.fromEntries(
  readdirSync('models/strategy').map((name) => [name, readFileSync(`models/strategy/${name}`)]),
);

/** A model that loads has given its known answer. */
async function load(manifest: object, changed = {}, options: LoadOptions = {}) {
  const contents = { ...FILES, ...changed, 'manifest.json': JSON.stringify(manifest) };
  const files = Object.entries(contents).map(([name, content]) => new File([content], name));
  const model = await TextModel.load({ files }, { choice: 'wasm', ...options });
  await model.dispose();
  return model.manifest;
}

const DEFAULTS = {
  language: 'en',
  inputs: released.inputs,
  outputs: { encoder: ['embeddings', 'probabilities'], context: ['probabilities'] },
  knownAnswer: { tolerance: 0.01 },
};

test('a released folder loads with the defaults, and the shipped one states them', async () => {
  expect(await load(released)).toMatchObject(DEFAULTS);
  expect(shipped).toMatchObject(DEFAULTS);
  expect(parseManifest(JSON.stringify({ ...released, inputs: undefined }), textManifestSchema)).toMatchObject(
    DEFAULTS,
  );
});

test('tensors go by the manifest’s names', async () => {
  const manifest = structuredClone(shipped);
  const graphs: Record<string, Buffer> = {};
  for (const graph of ['encoder', 'context'] as const) {
    // In capitals a name keeps its length, so the file stays valid.
    const names = new RegExp(
      `(${[...shipped.inputs[graph], ...shipped.outputs[graph]].join('|')})(?!_bias)`,
      'g',
    );
    const file = manifest.files[graph];
    const renamed = FILES[file.path]!.toString('latin1').replace(names, (name) => name.toUpperCase());
    graphs[file.path] = Buffer.from(renamed, 'latin1');
    file.sha256 = createHash('sha256').update(graphs[file.path]!).digest('hex');
    for (const tensors of [manifest.inputs, manifest.outputs])
      tensors[graph] = tensors[graph].map((name) => name.toUpperCase());
  }
  expect((await load(manifest, graphs)).inputs.context).toEqual(['WINDOW', 'MARKS', 'WINDOW_BIAS']);
  await expect(load({ ...manifest, outputs: undefined }, graphs)).rejects.toThrow(
    'no fp32 output named embeddings',
  );
});

test('the known answer is held to the manifest’s tolerance', async () => {
  const knownAnswer = {
    ...released.knownAnswer,
    context: released.knownAnswer.context.map((one) => one + 0.03),
  };
  await expect(load({ ...released, knownAnswer })).rejects.toThrow('failed its check');
  await load({ ...released, knownAnswer: { ...knownAnswer, tolerance: 0.05 } });
});

test('a manifest that has been read is not read again', async () => {
  const manifest = parseManifest(JSON.stringify(shipped), textManifestSchema);
  expect(await load({}, {}, { manifest })).toBe(manifest);
});
