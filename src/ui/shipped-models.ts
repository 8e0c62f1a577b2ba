import models from 'virtual:shipped-models';
import type { ModelFile } from '../runtime/manifest';

export interface ShippedModel {
  folder: string;
  kind: string;
  id: string;
  name: string;
  files: Record<string, ModelFile>;
}

/** The folders under models/ when the site was built. */
export const SHIPPED_MODELS: ShippedModel[] = models;

/** An absolute URL, because a worker would resolve a relative one against its own script. */
export function shippedSource(folder: string): { url: string } {
  return { url: new URL(`models/${folder}/`, document.baseURI).href };
}
