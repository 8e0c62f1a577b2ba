import { readFileSync } from 'node:fs';
import {
  readTranscript,
  type Reading,
  type ReadOptions,
} from '../../../src/formats/transcripts/read-transcript';

export type Said = [speaker: string | null, start: number | null, text: string];

export function sample(name: string): Buffer {
  return readFileSync(new URL(`../../fixtures/transcripts/${name}`, import.meta.url));
}

export const EXPECTED: Record<string, { speaker: string | null; start: number; text: string }[]> = JSON.parse(
  sample('expected.json').toString(),
);

/** The name has no extension, so the format can only be told by content. */
export function read(content: string | Uint8Array, options?: ReadOptions): Promise<Reading> {
  return readTranscript('game', typeof content === 'string' ? Buffer.from(content) : content, options);
}

export function saidIn({ games }: Pick<Reading, 'games'>): Said[] {
  return games.flatMap(({ utterances }) =>
    utterances.map(({ speaker, start, text }): Said => [speaker, start, text]),
  );
}

export async function said(content: string | Uint8Array, options?: ReadOptions): Promise<Said[]> {
  return saidIn(await read(content, options));
}
