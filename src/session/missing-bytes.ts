import { listModelFiles } from '../storage/model-cache';
import type { ModelSlot } from './model-slot.svelte';
import { SHIPPED_MODELS } from './shipped-models';

/** What the first use of a model would download, with the shipped models of other kinds that it `brings`. */
export async function missingBytes({ folder, options }: ModelSlot, brings: string[] = []): Promise<number> {
  const kinds = folder ? brings : [options.kind, ...brings];
  const files = kinds.flatMap((kind) =>
    Object.values(SHIPPED_MODELS.find((one) => one.kind === kind)?.files ?? {}),
  );
  const stored = new Set((await listModelFiles()).map(({ sha256 }) => sha256));
  return files.reduce((sum, { sha256, bytes }) => sum + (stored.has(sha256) ? 0 : bytes), 0);
}
