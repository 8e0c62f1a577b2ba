import * as v from 'valibot';
import { FormatError, quote } from './reading';

/** Checks JSON against a schema, and refuses with the path of the first value that does not fit. */
export function parseOrRefuse<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  root = '',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], expected, received, input }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const where = (root + steps.join('')).replace(/^\./, '') || 'The content';
  if (input === undefined) throw new FormatError(`${where} is missing.`);
  const found = typeof input === 'string' ? quote(input) : received;
  throw new FormatError(`${where} is ${found}; it should be ${expected ?? 'a finite number'}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
