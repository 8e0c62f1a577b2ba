import { SvelteSet } from 'svelte/reactivity';
import type { RecordingNote } from '../../game/recording';
import { Stage, type Job, type Needs, type Playable } from '../../session';
import { fetchHosted, hostedUrl, isElsewhere } from './hosted-file';

function addressOf(note: RecordingNote | null | undefined): string | null {
  return note?.origin.kind === 'address' ? note.origin.address : null;
}

/** Opens the shown game's video when it has one at an address: after a link, and after a reload. */
export class HostedVideos {
  /** No request goes to another host before the viewer agrees to it. */
  readonly #agreed = new SvelteSet<string>();

  constructor(private readonly needs: Needs<'library' | 'notices' | 'recordings' | 'scheduler'>) {
    const { library, recordings } = needs;
    const mayFetch = (url: URL): boolean => !isElsewhere(url) || this.#agreed.has(url.href);
    new Stage(needs, {
      label: 'Opening the video',
      failure: 'The game is open, but its video is not.',
      inputsOf: ({ awaited }) => {
        const address = addressOf(awaited);
        return address !== null && mayFetch(hostedUrl(address)) ? [awaited] : null;
      },
      run: async (open, job) => {
        const { awaited } = open;
        if (!awaited) return;
        const recording = await this.open(awaited, job);
        if (open.awaited === awaited) recordings.give(open, recording);
      },
    });
    $effect(() => {
      const address = addressOf(library.current?.awaited);
      if (address !== null && !mayFetch(hostedUrl(address)))
        return this.askFirst('its video', [hostedUrl(address)]);
    });
  }

  /** As a stream where the host allows, and otherwise downloaded whole. */
  async open(note: RecordingNote, job: Job): Promise<Playable> {
    const address = addressOf(note) ?? '';
    const stream = await (await import('./hosted-stream')).openStream(note, address, job);
    job.signal.throwIfAborted();
    if (stream) return stream;
    job.report('Downloading the video');
    const file = await fetchHosted(address, job);
    return this.needs.recordings.open(new File([file], note.name, file), job.signal, note.origin);
  }

  /** Returns the way to take the question back. */
  askFirst(what: string, urls: URL[], then?: () => unknown): () => void {
    const { notices } = this.needs;
    const named = [...new Set(urls.filter(isElsewhere).map(({ host }) => host))].join(' and ');
    const run = (): void => {
      notices.dismiss('consent');
      for (const { href } of urls) this.#agreed.add(href);
      then?.();
    };
    const text = `This link wants to download ${what} from ${named}, which would learn your network address.`;
    const action = { label: `Download from ${named}`, run };
    return notices.show('consent', 'warning', text, { action });
  }
}
