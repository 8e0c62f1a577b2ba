import { expose } from 'comlink';
import type { ModelRecord } from '../game/analysis';
import { messageOf } from '../game/errors';
import { checkFileSize } from './limits';
import {
  AmbiguousTableError,
  FormatError,
  readTranscript,
  type Reading,
  type ReadOptions,
} from './transcripts/read-transcript';
import type { TablePreview } from './transcripts/tables/table';

/** A refusal comes back as a value, because an error would lose its fields on the way. */
export type Outcome =
  | { reading: Omit<Reading, 'saved'>; model: ModelRecord | null }
  | { refusal: string; preview?: TablePreview };

export const reader = {
  async read(file: File, options: ReadOptions): Promise<Outcome> {
    try {
      checkFileSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { saved, ...reading } = await readTranscript(file.name, bytes, options);
      return { reading, model: saved?.model ?? null };
    } catch (error) {
      if (error instanceof AmbiguousTableError) return { refusal: error.message, preview: error.preview };
      if (error instanceof FormatError) return { refusal: error.inFile(file.name).message };
      return { refusal: `${file.name} could not be read: ${messageOf(error)}` };
    }
  },
};

export type ReaderApi = typeof reader;
expose(reader);
