import { createPartialResponse } from 'workbox-range-requests';
import { relayFault } from '../../runtime/download-reply';
import { ISOLATION_HEADERS } from '../../runtime/isolation';
import {
  FROM_HOST_HEADER,
  HOME_PAGE,
  LARGEST_UNASKED_BYTES,
  SITE_LISTING,
  SiteStore,
  type Site,
  type SiteFile,
} from './site-store';

// TypeScript's worker library cannot share a program with its DOM library.
interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'fetch' | 'message',
    listener: (event: WorkerEvent) => void,
  ): void;
};
/** Filled in by scripts/vite/service-worker.ts, so that each build has a different worker. */
declare const BUILT_SITE: Site;

const { scope } = self.registration;
const store = new SiteStore(BUILT_SITE, scope);
const filesByPath = new Map(store.site.files.map((file) => [file.path, file]));

function pathOf(address: string): string | null {
  if (!address.startsWith(scope)) return null;
  return new URL(address).pathname.slice(new URL(scope).pathname.length) || HOME_PAGE;
}

async function install(): Promise<void> {
  const small = store.site.files.filter(({ bytes }) => bytes <= LARGEST_UNASKED_BYTES);
  await Promise.all(small.map((file) => store.store(file)));
  if (await store.isPrepared())
    await store.withOptional(await store.isPreparedWithOptional()).storeEverything();
}

async function activate(): Promise<void> {
  // A still newer build may be storing its files at this moment.
  if (!self.registration.installing && !self.registration.waiting) await store.dropOtherBuilds();
  await self.clients.claim();
}

async function answer(file: SiteFile): Promise<Response> {
  const { body, headers } = await store.read(file);
  return new Response(body, { headers: { ...Object.fromEntries(headers), ...ISOLATION_HEADERS } });
}

/** A player must not wait for the whole of a video, and cannot seek unless it is sent the part that it asks for. */
async function answerInPart(file: SiteFile, request: Request): Promise<Response> {
  const stored = await store.stored(file);
  return stored ? createPartialResponse(request, stored) : fetch(request);
}

/** Refuses while another tab runs the old build, which would then be given this one's files. */
async function takeOver(reply: MessagePort | undefined): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const alone = windows.filter(({ url }) => pathOf(url) === HOME_PAGE).length <= 1;
  reply?.postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'take-over') event.waitUntil(takeOver(event.ports[0]));
  // A page opened with a forced reload has no service worker until it asks.
  if (event.data?.type === 'claim') event.waitUntil(self.clients.claim());
});
self.addEventListener('fetch', (event) => {
  const { method, headers, url, destination } = event.request;
  const path = method === 'GET' && !headers.has(FROM_HOST_HEADER) ? pathOf(url) : null;
  const file = path === null ? undefined : filesByPath.get(path);
  if (file?.type.startsWith('video/') && headers.has('range'))
    return event.respondWith(answerInPart(file, event.request));
  // Only `fetch` has no destination, and only its caller can show the cause.
  if (file) event.respondWith(destination ? answer(file) : answer(file).catch(relayFault));
  else if (path === SITE_LISTING) event.respondWith(Response.json(store.site));
});
