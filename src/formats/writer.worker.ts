import { expose } from 'comlink';
import { exportAs, type ExportedFile } from './exports';

type ExportedBlob = Omit<ExportedFile, 'type' | 'content'> & { content: Blob };

const writer = {
  async write(...request: Parameters<typeof exportAs>): Promise<ExportedBlob> {
    const { type, content, ...rest } = await exportAs(...request);
    return { ...rest, content: new Blob([content], { type }) };
  },
};

export type WriterApi = typeof writer;
expose(writer);
