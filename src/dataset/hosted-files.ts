import { messageOf } from '../game/errors';
import { download } from '../runtime/download';
import { DownloadError, faultOf, lengthOf, send } from '../runtime/download-reply';
import type { DatasetFiles } from './files';
import { datasetAddress, DatasetError } from './layout';

// Not cached by the browser, so that a video is not stored twice.
const request: RequestInit = { mode: 'cors', credentials: 'omit', cache: 'no-store' };

function nullIfAbsent(error: unknown): null {
  const status = error instanceof DownloadError ? error.hint.status : null;
  if (status === 404) return null;
  if (status !== 401 && status !== 403) throw error;
  throw new DatasetError(
    `${messageOf(error)} It refuses access; download the dataset and open its folder instead.`,
  );
}

export function hostedFiles(address: string): DatasetFiles {
  const root = datasetAddress(address);
  // Video names hold double spaces, and may hold # and ?.
  const urlOf = (path: string): URL => new URL(path.split('/').map(encodeURIComponent).join('/'), root);
  return {
    place: root.host,
    file: (path, options) => download(urlOf(path), { ...options, request }).catch(nullIfAbsent),
    async size(path, signal) {
      const url = urlOf(path);
      let reply = await send(url, { ...request, method: 'HEAD', signal });
      // A signed address may be good for GET only. Its headers are enough.
      if ([403, 405, 501].includes(reply.status)) reply = await send(url, { ...request, signal });
      await reply.body?.cancel();
      const fault = faultOf(url, reply);
      return fault ? nullIfAbsent(fault) : (lengthOf(reply) ?? 0);
    },
  };
}
