import { expose } from 'comlink';
import { exportAs } from '../formats/exports';

const writer = {
  async write(...request: Parameters<typeof exportAs>): Promise<{ extension: string; content: Blob }> {
    const { extension, type, content } = await exportAs(...request);
    return { extension, content: new Blob([content], { type }) };
  },
};

export type WriterApi = typeof writer;
expose(writer);
