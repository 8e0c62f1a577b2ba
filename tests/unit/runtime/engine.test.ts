import { beforeEach, expect, test, vi } from 'vitest';
import { assertClose, Engine } from '../../../src/runtime/engine';

const gpu = vi.hoisted(() => ({ lose: () => {}, fallbackAdapter: false, hasInfo: true }));
vi.mock('#ort', () => ({
  loadOrt: async () => ({
    InferenceSession: { create: async () => ({}) },
    env: { webgpu: { device: { lost: new Promise<void>((resolve) => (gpu.lose = resolve)) } } },
  }),
}));
vi.stubGlobal('navigator', {
  gpu: {
    requestAdapter: async () => (gpu.hasInfo ? { info: { isFallbackAdapter: gpu.fallbackAdapter } } : {}),
  },
});
beforeEach(() => void Object.assign(gpu, { fallbackAdapter: false, hasInfo: true }));

const open = (answers: Record<string, number> = { webgpu: 1, wasm: 1 }, choice: 'auto' | 'webgpu' = 'auto') =>
  Engine.open({
    graphs: { only: new Uint8Array() },
    choice,
    checkKnownAnswer: async ({ backend }) => assertClose([answers[backend]!], [1], 0.01),
  });

test('a software adapter is used only when forced', async () => {
  expect((await open()).status.backend).toBe('webgpu');
  gpu.fallbackAdapter = true;
  expect((await open()).status).toEqual({ backend: 'wasm', fallbackReason: null });
  expect((await open(undefined, 'webgpu')).status.backend).toBe('webgpu');
});

test('so is an adapter that does not say what it is', async () => {
  gpu.hasInfo = false;
  expect((await open()).status).toEqual({ backend: 'wasm', fallbackReason: null });
  expect((await open(undefined, 'webgpu')).status.backend).toBe('webgpu');
});

test.each([0.5, NaN])('WebGPU that answers %s gives way to wasm', async (webgpu) => {
  const { status } = await open({ webgpu, wasm: 1 });
  expect(status).toEqual({ backend: 'wasm', fallbackReason: expect.stringContaining('known input') });
});

test('a model that is wrong everywhere is refused', async () => {
  await expect(open({ webgpu: 0, wasm: 0 })).rejects.toThrow('known input gave 0');
});

test('work that throws on WebGPU is done again in wasm', async () => {
  const engine = await open();
  const result = await engine.run(async ({ backend }) =>
    backend === 'wasm' ? 'done' : Promise.reject(new Error('no kernel')),
  );
  expect([result, engine.status.fallbackReason]).toEqual(['done', 'no kernel']);
});

test('work that hangs on a lost device is done again in wasm', async () => {
  const engine = await open();
  const result = engine.run(({ backend }) =>
    backend === 'wasm' ? Promise.resolve('done') : new Promise(() => gpu.lose()),
  );
  expect([await result, engine.status.fallbackReason]).toEqual(['done', 'the GPU device was lost']);
});
