import { expose } from 'comlink';
import type { ModelRecord } from '../game/analysis';
import type { CarriedResults } from '../game/carried-results';
import { messageOf } from '../game/errors';
import { readResults } from './carried-results';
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
  | {
      reading: Omit<Reading, 'saved' | 'results'>;
      model: ModelRecord | null;
      results: (CarriedResults | undefined)[];
    }
  | { refusal: string; preview?: TablePreview };

export const reader = {
  async read(file: File, options: ReadOptions): Promise<Outcome> {
    try {
      checkFileSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { saved, results = [], ...reading } = await readTranscript(file.name, bytes, options);
      const carried = await Promise.all(
        reading.games.map((game, place) => readResults(results[place], game)),
      );
      reading.warnings.push(...carried.flatMap(({ warning }) => warning ?? []));
      return { reading, model: saved?.model ?? null, results: carried.map(({ results }) => results) };
    } catch (error) {
      if (error instanceof AmbiguousTableError) return { refusal: error.message, preview: error.preview };
      if (error instanceof FormatError) return { refusal: error.inFile(file.name).message };
      return { refusal: `${file.name} could not be read: ${messageOf(error)}` };
    }
  },
};

export type ReaderApi = typeof reader;
expose(reader);
