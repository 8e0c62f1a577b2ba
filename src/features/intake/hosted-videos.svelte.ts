import { SvelteSet } from 'svelte/reactivity';
import type { RecordingNote } from '../../game/recording';
import { Stage, type Needs } from '../../session';
import { fetchHosted, hostedUrl, isElsewhere } from './hosted-file';

function addressOf(note: RecordingNote | null | undefined): string | null {
  return note?.origin.kind === 'address' ? note.origin.address : null;
}

/** Downloads the shown game's video when it has one at an address: after a link, and after a reload. */
export class HostedVideos {
  /** No request goes to another host before the viewer agrees to it. */
  readonly #agreed = new SvelteSet<string>();

  constructor(private readonly needs: Needs<'library' | 'notices' | 'recordings' | 'scheduler'>) {
    const { library, recordings } = needs;
    const mayFetch = (url: URL): boolean => !isElsewhere(url) || this.#agreed.has(url.href);
    new Stage(needs, {
      label: 'Downloading the video',
      failure: 'The game is open, but its video is not.',
      inputsOf: ({ awaited }) => {
        const address = addressOf(awaited);
        return address !== null && mayFetch(hostedUrl(address)) ? [awaited] : null;
      },
      run: async (open, job) => {
        const { awaited } = open;
        if (awaited?.origin.kind !== 'address') return;
        const file = await fetchHosted(awaited.origin.address, job);
        const recording = await recordings.open(
          new File([file], awaited.name, file),
          job.signal,
          awaited.origin,
        );
        if (open.awaited === awaited) recordings.give(open, recording);
      },
    });
    $effect(() => {
      const address = addressOf(library.current?.awaited);
      if (address !== null && !mayFetch(hostedUrl(address)))
        return this.askFirst('its video', [hostedUrl(address)]);
    });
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
