import { range } from 'd3';
import type { WeightReader } from './safetensors';
import { HEAD_WIDTH, WhisperLayers } from './whisper-layers';

const [FOURIER_SAMPLES, HOP_SAMPLES] = [400, 160];
const BINS = FOURIER_SAMPLES / 2 + 1;
/** In powers of ten below the loudest band. */
const MEL_RANGE = 8;

/** From the hub's config.json, generation_config.json and preprocessor_config.json. */
export interface WhisperConfig {
  d_model: number;
  encoder_layers: number;
  decoder_layers: number;
  alignment_heads: [layer: number, head: number][];
  mel_filters: number[][];
}

/** A windowed Fourier transform as convolution kernels: the cosines, then the sines. */
function fourierKernels(): Float32Array {
  const turn = (2 * Math.PI) / FOURIER_SAMPLES;
  const kernels = [Math.cos, Math.sin].flatMap((wave) =>
    range(BINS).flatMap((bin) =>
      range(FOURIER_SAMPLES).map((at) => (wave(turn * bin * at) * (1 - Math.cos(turn * at))) / 2),
    ),
  );
  return Float32Array.from(kernels);
}

/** [1, band, frame]. The ends are padded with silence, where Whisper's own code mirrors them. */
function logMel(graph: WhisperLayers, sound: string, filters: number[][]): string {
  const kernels = graph.constant('fourier', [2 * BINS, 1, FOURIER_SAMPLES], fourierKernels());
  const pads = [FOURIER_SAMPLES / 2, FOURIER_SAMPLES / 2 - HOP_SAMPLES];
  const parts = graph.node('Conv', [graph.reshape(sound, [1, 1, -1]), kernels], {
    strides: [HOP_SAMPLES],
    pads,
  });
  // Each filter twice over, which also adds a bin's two squares.
  const doubled = Float32Array.from(filters.flatMap((filter) => [...filter, ...filter]));
  const bank = graph.constant('mel', [filters.length, 2 * BINS], doubled);
  const power = graph.node('MatMul', [bank, graph.node('Mul', [parts, parts])]);
  const natural = graph.node('Log', [graph.node('Max', [power, graph.scalar(1e-10)])]);
  const log = graph.node('Mul', [natural, graph.scalar(Math.LOG10E)]);
  const floor = graph.node('Sub', [graph.node('ReduceMax', [log]), graph.scalar(MEL_RANGE)]);
  const quartered = graph.node('Mul', [graph.node('Max', [log, floor]), graph.scalar(1 / 4)]);
  return graph.node('Add', [quartered, graph.scalar(1)]);
}

/** Sound in; out come the keys and values that each layer of the decoder attends to. */
export function encoderGraph(read: WeightReader, config: WhisperConfig): Uint8Array {
  const { d_model: width } = config;
  const graph = new WhisperLayers(read, width / HEAD_WIDTH, false);
  const convolve = (input: string, name: string, stride: number): string => {
    const inputs = [input, graph.widened(`${name}.weight`), graph.exact(`${name}.bias`)];
    return graph.node('Gelu', [graph.node('Conv', inputs, { strides: [stride], pads: [1, 1] })]);
  };
  const fine = convolve(logMel(graph, 'sound', config.mel_filters), 'model.encoder.conv1', 1);
  const frames = graph.transpose(graph.reshape(convolve(fine, 'model.encoder.conv2', 2), [width, -1]), 1, 0);
  const places = graph.node('Slice', [
    graph.widened('model.encoder.embed_positions.weight'),
    graph.integers([0]),
    graph.node('Shape', [frames], { end: 1 }),
  ]);
  let hidden = graph.node('Add', [frames, places]);
  for (const index of range(config.encoder_layers)) {
    const layer = `model.encoder.layers.${index}`;
    const input = graph.normalise(hidden, `${layer}.self_attn_layer_norm`);
    const attended = graph.attendToAll(input, `${layer}.self_attn`);
    hidden = graph.addFeedForward(graph.node('Add', [hidden, attended]), layer);
  }
  const heard = graph.normalise(hidden, 'model.encoder.layer_norm');
  const outputs = range(config.decoder_layers).flatMap((index) => {
    const name = `model.decoder.layers.${index}.encoder_attn`;
    return [
      [`keys_${index}`, graph.asKeys(graph.dense(heard, `${name}.k_proj`))],
      [`values_${index}`, graph.asValues(graph.dense(heard, `${name}.v_proj`))],
    ];
  });
  return graph.encode({ sound: ['float32', 'samples'] }, Object.fromEntries(outputs));
}

/**
 * One step for any set of tokens. `past` has a row for each earlier token, as `states` gave it, and `mask` says which
 * rows and tokens each token sees. So one graph reads a prompt, and extends beams that share their beginning.
 */
export function decoderGraph(read: WeightReader, config: WhisperConfig): Uint8Array {
  const { d_model: width, decoder_layers: layers } = config;
  const heads = width / HEAD_WIDTH;
  const graph = new WhisperLayers(read, heads, true);
  const places = graph.lookUp(graph.quantised('model.decoder.embed_positions.weight'), 'places');
  let hidden = graph.node('Add', ['embedded', places]);
  const [states, alignment]: [string[], string[]] = [[], []];
  const afterPast = (state: string): string => {
    const past = graph.node('Gather', ['past', graph.integers(states.push(state) - 1)], { axis: 1 });
    return graph.node('Concat', [past, state], { axis: 0 });
  };
  for (const index of range(layers)) {
    const layer = `model.decoder.layers.${index}`;
    const own = graph.normalise(hidden, `${layer}.self_attn_layer_norm`);
    const keys = graph.asKeys(afterPast(graph.dense(own, `${layer}.self_attn.k_proj`)));
    const values = graph.asValues(afterPast(graph.dense(own, `${layer}.self_attn.v_proj`)));
    hidden = graph.node('Add', [hidden, graph.attend(own, `${layer}.self_attn`, keys, values, 'mask')[0]]);
    const asking = graph.normalise(hidden, `${layer}.encoder_attn_layer_norm`);
    const [heard, shares] = graph.attend(asking, `${layer}.encoder_attn`, `keys_${index}`, `values_${index}`);
    const aligning = config.alignment_heads.flatMap(([at, head]) => (at === index ? [head] : []));
    if (aligning.length > 0) alignment.push(graph.node('Gather', [shares, graph.integers(aligning)]));
    hidden = graph.addFeedForward(graph.node('Add', [hidden, heard]), layer);
  }
  const heardInputs = range(layers).flatMap((index) => [
    [`keys_${index}`, ['float32', heads, HEAD_WIDTH, 'frames']],
    [`values_${index}`, ['float32', heads, 'frames', HEAD_WIDTH]],
  ]);
  return graph.encode(
    {
      embedded: ['float32', 'tokens', width],
      places: ['int32', 'tokens'],
      past: ['float32', 'past', 2 * layers, width],
      mask: ['float32', 'tokens', 'seen'],
      ...Object.fromEntries(heardInputs),
    },
    {
      hidden: graph.normalise(hidden, 'model.decoder.layer_norm'),
      states: graph.node('Concat', states, { axis: 1 }),
      attention: graph.transpose(graph.node('Concat', alignment, { axis: 0 }), 1, 0, 2),
    },
  );
}
