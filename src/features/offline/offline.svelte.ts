import { messageSW, Workbox } from 'workbox-window';
import { messageOf } from '../../game/errors';
import { Setting, type Job, type Lane, type Needs } from '../../session';
import { OfflineError, requireRoom, SITE_LISTING, SiteStore, type Site } from './site-store';

export type Readiness =
  | { kind: 'checking' }
  | { kind: 'unprepared'; missingBytes: number | null; problem: string | null }
  | { kind: 'ready'; bytes: number; persistent: boolean };

export type OfflineNeeds = Needs<'navigation' | 'notices' | 'scheduler'>;

function refusal(): OfflineError {
  if (!import.meta.env.PROD) {
    return new OfflineError('The development server stores nothing. It needs no network while it runs.');
  }
  if (!isSecureContext) return new OfflineError('Browsers store a site only from https or localhost.');
  return new OfflineError('This browser, or this private window, does not allow service workers.');
}

/** Resolves when the worker has installed or failed to. */
function installation(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve) => {
    if (worker?.state === 'installing')
      worker.addEventListener('statechange', () => resolve(), { once: true });
    else resolve();
  });
}

/** The page's side of the service worker: preparing for offline use, and changing to a new version. */
export class Offline {
  readiness = $state.raw<Readiness>({ kind: 'checking' });
  updateWaiting = $state(false);
  readonly optionalModels = new Setting('offline-optional', ['without', 'with']);
  #registering: Promise<ServiceWorkerRegistration> | undefined;
  readonly lane: Lane;

  constructor(private readonly needs: OfflineNeeds) {
    this.lane = needs.scheduler.lane({ background: true });
  }

  /** Resolves once a service worker is in charge of this page. A failure is tried again on the next call. */
  register(): Promise<ServiceWorkerRegistration> {
    this.#registering ??= this.#register().catch(async (error: unknown) => {
      this.#registering = undefined;
      await requireRoom();
      throw error;
    });
    return this.#registering;
  }

  /** Looks at what is really stored, since a browser may have dropped some of it. */
  async check(): Promise<void> {
    this.readiness = await this.#measure().catch((error: unknown): Readiness => ({
      kind: 'unprepared',
      missingBytes: null,
      problem: messageOf(error),
    }));
    if (this.readiness.kind !== 'ready' && this.lane.ending?.status === 'done') this.lane.forget();
  }

  prepare(): Promise<void> {
    return this.lane.run({
      label: 'Storing',
      failure: 'Not prepared.',
      work: (job) => this.#storeEverything(job),
    });
  }

  /** The only reload there is, and only the user starts it. */
  async update(): Promise<void> {
    const { waiting } = await this.register();
    if (!waiting) return location.reload();
    const reload = (): void => location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', reload);
    if (await messageSW(waiting, { type: 'take-over' })) return;
    navigator.serviceWorker.removeEventListener('controllerchange', reload);
    this.#offerUpdate('Another tab still runs this version. Close it, then update.');
  }

  async #register(): Promise<ServiceWorkerRegistration> {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) throw refusal();
    const workbox = new Workbox(new URL('service-worker.js', document.baseURI).href);
    workbox.addEventListener('waiting', () => {
      if (!navigator.serviceWorker.controller) return;
      this.updateWaiting = true;
      if (this.needs.navigation.view !== 'present')
        this.#offerUpdate('A new version is ready for your next visit.');
    });
    const registration = await workbox.register({ immediate: true }).catch(() => undefined);
    if (!registration) throw refusal();
    if (navigator.serviceWorker.controller) return registration;
    const claimed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', resolve),
    );
    await installation(registration.installing);
    if (!registration.waiting && !registration.active) {
      throw new OfflineError(
        'The site could not be stored: the network failed, or the host sent a wrong file.',
      );
    }
    if (!registration.waiting || !registration.active) {
      (await navigator.serviceWorker.ready).active?.postMessage({ type: 'claim' });
      await claimed;
      return registration;
    }
    // After a forced reload, this page may be newer than the worker that other tabs use.
    throw new OfflineError('Another tab runs an older version. Close it, then reload this one.');
  }

  async #store(): Promise<SiteStore> {
    const { scope } = await this.register();
    const site = (await (await fetch(scope + SITE_LISTING)).json()) as Site;
    return new SiteStore(site, scope).withOptional(this.optionalModels.value === 'with');
  }

  async #measure(): Promise<Readiness> {
    const store = await this.#store();
    const missingBytes = await store.missingBytes();
    if (missingBytes || !(await store.isPrepared()))
      return { kind: 'unprepared', missingBytes, problem: null };
    return { kind: 'ready', bytes: store.totalBytes, persistent: await navigator.storage.persisted() };
  }

  async #storeEverything(job: Job): Promise<string> {
    const { signal, onProgress } = job.transfer();
    const [store, registration] = [await this.#store(), await this.register()];
    // Not awaited: Firefox asks the user, who may never answer.
    void navigator.storage.persist().catch(() => false);
    const wasPrepared = await store.isPrepared();
    const refuseUnpreparedUpdate = async (): Promise<void> => {
      await registration.update().catch(() => undefined);
      await installation(registration.installing);
      // It would take over at the next visit, in the hall, without its large files.
      if (registration.waiting && !wasPrepared)
        throw new OfflineError('A new version is ready. Update first.');
    };
    await refuseUnpreparedUpdate();
    await store.storeEverything(onProgress, signal);
    await refuseUnpreparedUpdate();
    signal.throwIfAborted();
    await store.markPrepared(true);
    return 'The site and its models are stored.';
  }

  #offerUpdate(text: string): void {
    const action = { label: 'Update and reload', run: () => void this.update() };
    this.needs.notices.show('update', 'info', text, { action });
  }
}
