import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const ELEMENT_TYPES = { float32: 1, int8: 3, int32: 6, int64: 7 };
const [ONE_INTEGER, INTEGERS] = [2, 7];

// ONNX Runtime ships the generated ONNX schema, but does not export it.
const require = createRequire(import.meta.url);
const runtimeFolder = dirname(require.resolve('onnxruntime-web/ort-wasm-simd-threaded.wasm'));
const { onnx } = require(join(runtimeFolder, '../lib/onnxjs/ort-schema/protobuf/onnx.js'));

/** An element type, then the size of each axis, or a name where it varies. */
type Input = [keyof typeof ELEMENT_TYPES, ...(number | string)[]];

/** Writes an ONNX graph. Each method adds to it, and returns the name of the value that it made. */
export class Graph {
  readonly #nodes: object[] = [];
  readonly #constants = new Map<string, object>();

  node(opType: string, input: string[], attributes: Record<string, number | number[]> = {}): string {
    const name = `${opType}_${this.#nodes.length}`;
    const attribute = Object.entries(attributes).map(([name, value]) =>
      Array.isArray(value) ? { name, type: INTEGERS, ints: value } : { name, type: ONE_INTEGER, i: value },
    );
    this.#nodes.push({ name, opType, input, output: [name], attribute });
    return name;
  }

  constant(name: string, dims: number[], values: Float32Array | Int8Array): string {
    const dataType = values instanceof Int8Array ? ELEMENT_TYPES.int8 : ELEMENT_TYPES.float32;
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.set(name, { name, dims, dataType, rawData });
    return name;
  }

  scalar(value: number): string {
    return this.constant(`number ${value}`, [], Float32Array.of(value));
  }

  integers(values: number | number[], name = `integers ${JSON.stringify(values)}`): string {
    const dims = Array.isArray(values) ? [values.length] : [];
    this.#constants.set(name, { name, dims, dataType: ELEMENT_TYPES.int64, int64Data: [values].flat() });
    return name;
  }

  reshape(input: string, shape: number[]): string {
    return this.node('Reshape', [input, this.integers(shape)]);
  }

  transpose(input: string, ...perm: number[]): string {
    return this.node('Transpose', [input], { perm });
  }

  /** `outputs` gives fp32 values their public names. */
  encode(inputs: Record<string, Input>, outputs: Record<string, string>): Uint8Array {
    const input = Object.entries(inputs).map(([name, [type, ...sizes]]) => {
      const dim = sizes.map((size) => (typeof size === 'number' ? { dimValue: size } : { dimParam: size }));
      return { name, type: { tensorType: { elemType: ELEMENT_TYPES[type], shape: { dim } } } };
    });
    const naming = Object.entries(outputs).map(([name, value]) => ({
      opType: 'Identity',
      input: [value],
      output: [name],
    }));
    const output = Object.keys(outputs).map((name) => ({
      name,
      type: { tensorType: { elemType: ELEMENT_TYPES.float32 } },
    }));
    const graph = {
      name: 'graph',
      node: [...this.#nodes, ...naming],
      initializer: [...this.#constants.values()],
      input,
      output,
    };
    return onnx.ModelProto.encode({ irVersion: 9, opsetImport: [{ version: 20 }], graph }).finish();
  }
}
