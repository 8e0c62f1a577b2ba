<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { writeLink } from '../../formats/sharing/link';
  import type { Place, SharedGame } from '../../formats/sharing/shared-game';
  import { messageOf } from '../../game/errors';
  import { Results, use, type OpenGame } from '../../session';
  import { hostedUrl } from '../intake';
  import QrCode, { MOST_QR_BYTES } from './QrCode.svelte';
  import {
    hostedAddressOf,
    isUneditedSample,
    opensOnlyHere,
    siteAddress,
    videoAddressOf,
  } from './short-link';
  import { sharedGameOf } from './shown-game';

  /** Some chat and mail programs cut a link that is longer. */
  const SAFE_LENGTH = 2000;

  interface Props {
    open: OpenGame;
    place: Place;
    /** The game as a link carries it. Reactive. */
    share: (open: OpenGame) => Promise<SharedGame>;
    saveAnalysis: (open: OpenGame) => void;
  }

  let { open, place, share, saveAnalysis }: Props = $props();
  const [results, site] = [use(Results), siteAddress()];

  let kind = $state<'carried' | 'hosted'>('carried');
  let analysis = $state(untrack(() => hostedAddressOf(open)) ?? '');
  let video = $state(untrack(() => videoAddressOf(open)) ?? '');
  /** `#sample` says nothing of another video, mode or thresholds. */
  const isSample = $derived(
    isUneditedSample(open) && video === videoAddressOf(open) && !sharedGameOf(results, open).model,
  );
  let made = $state.raw({ link: '', problem: '' });
  let copied = $state('');
  let field = $state<HTMLInputElement>();
  let code = $state<HTMLElement>();

  async function make(): Promise<string> {
    const rest = { ...place, video: video.trim() || undefined };
    if (rest.video) hostedUrl(rest.video);
    if (kind === 'carried')
      return writeLink(site, isSample ? { ...place, sample: true } : { ...rest, shared: await share(open) });
    if (!analysis.trim()) return '';
    hostedUrl(analysis);
    return writeLink(site, { ...rest, analysis: analysis.trim() });
  }

  $effect(() => {
    const stale = getAbortSignal();
    make().then(
      (link) => stale.aborted || (made = { link, problem: '' }),
      (error: unknown) => stale.aborted || (made = { link: '', problem: messageOf(error) }),
    );
  });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(made.link);
      copied = made.link;
    } catch {
      // Without leave to use the clipboard, the selected link is one key press from it.
      field?.select();
    }
  }
</script>

<section aria-label="Link">
  <div class="stack form">
    <div class="row" role="group" aria-label="Kind of link">
      <button aria-pressed={kind === 'carried'} onclick={() => (kind = 'carried')}>Game in the link</button>
      <button aria-pressed={kind === 'hosted'} onclick={() => (kind = 'hosted')}>Link to hosted files</button>
    </div>
    {#if kind === 'carried'}
      <p class="small muted">
        {isSample
          ? 'The sample game is on the site, with its results, so its link is short.'
          : 'The transcript and your corrections travel inside the link. Nothing is uploaded.'}
      </p>
    {:else}
      <p class="small muted">
        Put a transcript, a bundle or an analysis file beside the site, and the link stays short.
        <button class="link" onclick={() => saveAnalysis(open)}>
          Save an analysis file with the results
        </button>
      </p>
      <label>File’s address <input bind:value={analysis} placeholder="games/friday.json" /></label>
    {/if}
    <label>
      Video’s address, if it is hosted <input bind:value={video} placeholder="games/friday.mp4" />
    </label>
    <div class="row result">
      <input bind:this={field} readonly aria-label="Link" value={made.link} onfocus={() => field?.select()} />
      <button class="primary" disabled={!made.link} onclick={copy}>
        {copied && copied === made.link ? 'Copied' : 'Copy link'}
      </button>
    </div>
    <p class="small" role="status">
      {#if made.problem}
        <span class="problem">{made.problem}</span>
      {:else if made.link}
        <span class="muted">
          {made.link.length.toLocaleString('en')} characters.
          {#if made.link.length > SAFE_LENGTH}Some chat programs cut a link this long.{/if}
          {#if open.attached && !video.trim()}<span class="caution">
              The video is not in the link: give its address, or save a bundle.
            </span>{/if}
          {#if opensOnlyHere()}It opens only on this computer; share from a hosted site, or save a bundle.{/if}
        </span>
      {/if}
    </p>
  </div>
  <div class="stack beside">
    {#if made.link && made.link.length <= MOST_QR_BYTES}
      <div class="code" bind:this={code}><QrCode text={made.link} /></div>
      {#if document.fullscreenEnabled}
        <button onclick={() => code?.requestFullscreen()}>Show the code full screen</button>
      {/if}
    {:else}
      <p class="code absent small muted">
        {made.link
          ? 'Too long for a QR code. A link to hosted files fits in one.'
          : 'No link, so no QR code.'}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem;
    width: 50rem;
    max-width: 100%;
  }
  .form {
    flex: 1 1 18rem;
    min-width: 0;
  }
  label:not(.row) {
    display: grid;
    gap: 0.15rem;
  }
  .result input {
    flex: 1;
    width: 0;
  }
  .beside {
    width: 18rem;
    max-width: 100%;
  }
  .code {
    aspect-ratio: 1;
  }
  .code:fullscreen {
    background: #fff;
  }
  .absent {
    display: grid;
    place-content: center;
    padding: 2rem;
    text-align: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
</style>
