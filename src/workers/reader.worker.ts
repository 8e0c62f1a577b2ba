import { expose } from 'comlink';
import { checkFileSize } from '../formats/limits';
import { readTranscript } from '../formats/read-transcript';
import { FormatError, type Reading } from '../formats/reading';
import type { ModelRecord } from '../game/analysis';
import { messageOf } from '../game/errors';

/** A refusal comes back as a value, because an error would lose its fields on the way. */
export type Outcome = { reading: Omit<Reading, 'saved'>; model: ModelRecord | null } | { refusal: string };

const reader = {
  async read(file: File): Promise<Outcome> {
    try {
      checkFileSize(file.size);
      const { saved, ...reading } = await readTranscript(file.name, new Uint8Array(await file.arrayBuffer()));
      return { reading, model: saved?.model ?? null };
    } catch (error) {
      if (error instanceof FormatError) return { refusal: error.inFile(file.name).message };
      return { refusal: `${file.name} could not be read: ${messageOf(error)}` };
    }
  },
};

export type ReaderApi = typeof reader;
expose(reader);
