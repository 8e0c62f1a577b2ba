<script lang="ts">
  import { Library, Results, use, type OpenGame } from '../../session';
  import QrCode from './QrCode.svelte';
  import { opensOnlyHere, sampleLink, shortestLink } from './short-link';

  /** A longer link makes squares too fine for a camera across a room. */
  const LONGEST_SCANNED = 1200;
  const LONGEST_SPELT_OUT = 120;

  const [library, results] = [use(Library), use(Results)];

  /** Null where the game is too long. */
  async function scannableLink(open: OpenGame | null): Promise<string | null> {
    const link = open ? await shortestLink(results, open).catch(() => null) : sampleLink();
    return link && link.length <= LONGEST_SCANNED ? link : null;
  }

  function spelt(link: string): string {
    const address = link.replace(/^https:\/\//, '');
    return address.length <= LONGEST_SPELT_OUT ? address : `${address.split('#')[0]}#…`;
  }
</script>

<div class="scan">
  {#await scannableLink(library.current) then ofGame}
    {const link = $derived(ofGame ?? sampleLink())}
    {#if !ofGame}<p role="status">This game is too long for a code. Here is the sample’s.</p>{/if}
    <div class="code"><QrCode text={link} /></div>
    <p class="address">{spelt(link)}</p>
    {#if opensOnlyHere()}<p class="muted">This address opens only on this computer.</p>{/if}
  {/await}
</div>

<style>
  .scan {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    max-width: 100%;
    max-height: 100%;
    text-align: center;
  }
  .code {
    flex: 0 1 var(--code-size, 12em);
    min-height: 0;
    max-width: 100%;
    aspect-ratio: 1;
  }
  .address {
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
