/**
 * A V8 flag for processes that load ONNX Runtime, run a few inputs and end. V8 would spend longer optimising
 * its start-up code than running it; this leaves that to the hottest loops.
 */
export const SHORT_LIVED_WASM = '--wasm-tiering-budget=1000000000';
