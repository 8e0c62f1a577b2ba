import type { DatasetFiles } from './files';
import { datasetAddress, DatasetError } from './layout';
import { accept, fileNameOf, lengthOf, send } from './request';
import { downloadResumably } from './resumable';

export function hostedFiles(address: string): DatasetFiles {
  const root = datasetAddress(address);
  // Video names hold double spaces, and may hold # and ?.
  const urlOf = (path: string): URL => new URL(path.split('/').map(encodeURIComponent).join('/'), root);
  return {
    place: root.host,
    async text(path, signal) {
      const url = urlOf(path);
      const response = await accept(url, await send(url, { signal }));
      try {
        return response && (await response.text());
      } catch (cause) {
        signal?.throwIfAborted();
        throw new DatasetError(`The download of ${fileNameOf(url)} from ${url.host} broke off. Try again.`, {
          cause,
        });
      }
    },
    async size(path, signal) {
      const url = urlOf(path);
      let response = await send(url, { method: 'HEAD', signal });
      // A signed address may be good for GET only. Its headers are enough.
      if ([403, 405, 501].includes(response.status)) response = await send(url, { signal });
      if (!(await accept(url, response))) return null;
      await response.body?.cancel();
      return lengthOf(response);
    },
    large: (path, transfer) => downloadResumably(urlOf(path), transfer),
  };
}
