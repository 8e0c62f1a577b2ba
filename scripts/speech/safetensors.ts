import { LensError } from '../../src/game/errors';

export interface Weights {
  shape: number[];
  values: Float32Array;
}
export type WeightReader = (name: string) => Weights;

type Header = Partial<Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>>;

/** The file is the length of a JSON header, that header, and the tensors that it places. */
export function readSafetensors(file: Buffer): WeightReader {
  const dataStart = 8 + Number(file.readBigUint64LE());
  const header = JSON.parse(file.toString('utf8', 8, dataStart)) as Header;
  return (name) => {
    const entry = header[name];
    if (entry?.dtype !== 'F32') throw new LensError(`The weights have no fp32 tensor named ${name}.`);
    const [start, end] = entry.data_offsets;
    // Copied, since the header's length may leave the floats unaligned.
    const bytes = new Uint8Array(file.subarray(dataStart + start, dataStart + end));
    return { shape: entry.shape, values: new Float32Array(bytes.buffer) };
  };
}
