declare module 'virtual:shipped-models' {
  const models: import('./shipped-models').ShippedModel[];
  /** The size of ONNX Runtime's wasm, by back end. */
  export const RUNTIME_BYTES: Record<'wasm' | 'webgpu', number>;
  export default models;
}
