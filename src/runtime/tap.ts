/** Protocol buffers merge when joined. So a graph gains an output, and its file, to which heads are bound, stays. */
export async function tapped(
  graph: Uint8Array<ArrayBuffer>,
  tap: Uint8Array<ArrayBuffer>,
): Promise<Uint8Array> {
  return new Uint8Array(await new Blob([graph, tap]).arrayBuffer());
}
