// A batch of frames goes from bitmaps to feature maps on the GPU, and comes back in one read-back.
/// <reference types="@webgpu/types" />
import { bitmapOf, type Frame, type Picture } from '../media/picture';
import type { Sessions } from '../runtime/engine';
import { ModelError } from '../runtime/manifest';
import type { VideoManifest } from './video-manifest';

/** The output that the manifest's `tap` gives the encoder. */
export const MAP_OUTPUT = 'map';
const WORKGROUP_SIDE = 8;
const CELL_BYTES = 4;

/** A frame's features before they are averaged: by channel, row and column. */
export interface FeatureMap {
  values: Float32Array;
  rows: number;
  columns: number;
}

const shaderFor = ({ mean, std }: VideoManifest['input']): string => `
@group(0) @binding(0) var frames: texture_2d_array<f32>;
@group(0) @binding(1) var<storage, read_write> normalised: array<f32>;
@group(0) @binding(2) var<storage, read_write> rgba: array<u32>;

@compute @workgroup_size(${WORKGROUP_SIDE}, ${WORKGROUP_SIDE})
fn main(@builtin(global_invocation_id) at: vec3u) {
  let size = textureDimensions(frames);
  if (any(at.xy >= size)) { return; }
  let area = size.x * size.y;
  let place = at.y * size.x + at.x;
  let colour = textureLoad(frames, at.xy, at.z, 0);
  let values = (colour.rgb - vec3f(${mean.join()})) / vec3f(${std.join()});
  for (var plane = 0u; plane < 3; plane++) { normalised[(at.z * 3 + plane) * area + place] = values[plane]; }
  rgba[at.z * area + place] = pack4x8unorm(colour);
}`;

/** A worker runs one encoder, and so needs one. */
let pipeline: GPUComputePipeline | undefined;

function normalise(
  device: GPUDevice,
  input: VideoManifest['input'],
  from: GPUTexture,
  to: GPUBuffer[],
): void {
  pipeline ??= device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: shaderFor(input) }) },
  });
  const resources = [from.createView({ dimension: '2d-array' }), ...to.map((buffer) => ({ buffer }))];
  const entries = resources.map((resource, binding) => ({ binding, resource }));
  const commands = device.createCommandEncoder();
  const pass = commands.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  const groups = (pixels: number): number => Math.ceil(pixels / WORKGROUP_SIDE);
  pass.dispatchWorkgroups(groups(from.width), groups(from.height), from.depthOrArrayLayers);
  pass.end();
  device.queue.submit([commands.finish()]);
}

/** The start of each buffer, one after another. */
async function readBack(device: GPUDevice, parts: [GPUBuffer, bytes: number][]): Promise<ArrayBuffer> {
  const size = parts.reduce((sum, [, bytes]) => sum + bytes, 0);
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const commands = device.createCommandEncoder();
  let offset = 0;
  for (const [buffer, bytes] of parts) {
    commands.copyBufferToBuffer(buffer, 0, staging, offset, bytes);
    offset += bytes;
  }
  device.queue.submit([commands.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const content = staging.getMappedRange().slice(0);
  staging.destroy();
  return content;
}

/** For frames of one size. Their small pictures come back too, for the lane of movement. */
export async function mapsOnGpu(
  { ort, graphs }: Sessions<'encoder'>,
  input: VideoManifest['input'],
  frames: readonly Frame[],
): Promise<{ picture: Picture; map: FeatureMap }[]> {
  const device = (await ort.env.webgpu.device) as GPUDevice;
  const [{ width = 0, height = 0 } = {}] = frames;
  const pictureBytes = width * height * CELL_BYTES;
  const texture = device.createTexture({
    size: [width, height, frames.length],
    format: 'rgba8unorm',
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT,
  });
  const bufferOf = (planes: number): GPUBuffer =>
    device.createBuffer({
      // ONNX Runtime binds buffers in multiples of 16 bytes.
      size: Math.ceil((planes * pictureBytes * frames.length) / 16) * 16,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST,
    });
  const [normalised, rgba] = [bufferOf(3), bufferOf(1)];
  try {
    for (const [layer, frame] of frames.entries()) {
      const [source, origin] = [await bitmapOf(frame), [0, 0, layer]];
      device.queue.copyExternalImageToTexture({ source }, { texture, origin }, [width, height]);
    }
    normalise(device, input, texture, [normalised, rgba]);
    const dims = [frames.length, 3, height, width];
    const feeds = { [input.name]: ort.Tensor.fromGpuBuffer(normalised, { dataType: 'float32', dims }) };
    const { [MAP_OUTPUT]: maps } = await graphs.encoder.run(feeds, [MAP_OUTPUT]);
    if (!maps) throw new ModelError(`it has no output "${MAP_OUTPUT}"`);
    const [[, , rows = 0, columns = 0], cells] = [maps.dims, maps.size / frames.length];
    const allPictures = pictureBytes * frames.length;
    const content = await readBack(device, [
      [rgba, allPictures],
      [maps.gpuBuffer, maps.size * CELL_BYTES],
    ]).finally(() => maps.dispose());
    return frames.map(({ time }, place) => ({
      picture: {
        time,
        width,
        height,
        pixels: new Uint8ClampedArray(content, place * pictureBytes, pictureBytes),
      },
      map: {
        values: new Float32Array(content, allPictures + place * cells * CELL_BYTES, cells),
        rows,
        columns,
      },
    }));
  } finally {
    for (const resource of [texture, normalised, rgba]) resource.destroy();
  }
}
