import models from 'virtual:shipped-models';
import type { ModelFile } from '../runtime/manifest';
import type { ShippedSources } from '../runtime/model-source';

export interface ShippedModel {
  folder: string;
  kind: string;
  id: string;
  name: string;
  files: Record<string, ModelFile>;
  contextLength?: number;
  /** Of the text model, for +C and for Base. */
  thresholds?: unknown;
  baseThresholds?: unknown;
  /** Stored for offline use only when the user asks. */
  optional?: boolean;
  /** Of a fusion head: the one recording that it is for. */
  onlyFor?: string;
}

/** The folders under models/ when the site was built. */
export const SHIPPED_MODELS: ShippedModel[] = models;

/** An absolute URL, because a worker would resolve a relative one against its own script. */
export function shippedSource(folder: string): { url: string } {
  return { url: new URL(`models/${folder}/`, document.baseURI).href };
}

export function shippedSources(): ShippedSources {
  return Object.fromEntries(
    SHIPPED_MODELS.toReversed().map(({ kind, folder }) => [kind, shippedSource(folder)]),
  );
}
