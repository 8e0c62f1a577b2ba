import * as v from 'valibot';
import { LensError } from '../game/errors';

export const MANIFEST_NAME = 'manifest.json';
const MANIFEST_FORMAT = 'werewolf-lens-model';
const MANIFEST_VERSION = 1;

export class ModelError extends LensError {
  override name = 'ModelError';
}

export const modelFileSchema = v.object({
  path: v.pipe(v.string(), v.regex(/^[\w-][\w.-]*$/, 'must be the name of a file in the folder')),
  bytes: v.pipe(v.number(), v.integer(), v.minValue(1)),
  sha256: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'must be 64 hexadecimal digits')),
});
export type ModelFile = v.InferOutput<typeof modelFileSchema>;

/** What every manifest holds. Each kind of model adds `kind`, `files` (by role) and its own entries. */
export const manifestEntries = {
  format: v.literal(MANIFEST_FORMAT),
  version: v.literal(MANIFEST_VERSION),
  id: v.pipe(v.string(), v.nonEmpty()),
  name: v.string(),
  licence: v.string(),
};

export function parseManifest<Manifest>(text: string, schema: v.GenericSchema<unknown, Manifest>): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new ModelError(`${MANIFEST_NAME} is not JSON${/^\s*</.test(text) ? ': it is a web page' : ''}.`);
  }
  if (v.is(v.object({ format: v.literal(MANIFEST_FORMAT), version: v.number() }), json)) {
    if (json.version > MANIFEST_VERSION) {
      throw new ModelError(`${MANIFEST_NAME} is version ${json.version}, from a newer Werewolf Lens.`);
    }
  }
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const problem = issue.input === undefined ? 'is missing' : `is wrong (${issue.message})`;
  throw new ModelError(`${MANIFEST_NAME}: "${v.getDotPath(issue) ?? 'format'}" ${problem}.`);
}
