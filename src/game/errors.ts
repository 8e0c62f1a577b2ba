/** A failure whose message is written for the user: it names the cause and, where it can, the cure. */
export class LensError extends Error {
  override name = 'LensError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** By name, because an error loses its class when it crosses from a worker. */
export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
