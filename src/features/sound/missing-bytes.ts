import { SHIPPED_MODELS, type ModelSlot } from '../../session';
import { listModelFiles } from '../../storage/model-cache';

/** What the first listening would download. */
export async function missingBytes({ folder, options }: ModelSlot): Promise<number> {
  const files = folder ? {} : (SHIPPED_MODELS.find(({ kind }) => kind === options.kind)?.files ?? {});
  const stored = new Set((await listModelFiles()).map(({ sha256 }) => sha256));
  return Object.values(files).reduce((sum, { sha256, bytes }) => sum + (stored.has(sha256) ? 0 : bytes), 0);
}
