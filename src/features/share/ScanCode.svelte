<script lang="ts">
  import { Library, Results, use } from '../../session';
  import QrCode from './QrCode.svelte';
  import { opensOnlyHere, sampleLink, shortestLink } from './short-link';

  /** A longer link makes squares too fine for a camera across a room. */
  const LONGEST_SCANNED = 1200;
  const LONGEST_SPELT_OUT = 120;

  const [library, results] = [use(Library), use(Results)];
  let ofSample = $derived(library.current === null);
  const making = $derived(
    library.current && !ofSample ? shortestLink(results, library.current) : Promise.resolve(sampleLink()),
  );

  function spelt(link: string): string {
    const address = link.replace(/^https:\/\//, '');
    return address.length <= LONGEST_SPELT_OUT ? address : `${address.split('#')[0]}#…`;
  }
</script>

{#snippet tooLong()}
  <p role="status">This game is too long for a code that a phone can scan.</p>
  <button onclick={() => (ofSample = true)}>Show the sample game’s code</button>
{/snippet}

<div class="scan">
  {#await making then link}
    {#if link.length > LONGEST_SCANNED}
      {@render tooLong()}
    {:else}
      <div class="code"><QrCode text={link} /></div>
      <p class="address">{spelt(link)}</p>
      {#if opensOnlyHere()}<p class="muted">This address opens only on this computer.</p>{/if}
    {/if}
  {:catch}
    {@render tooLong()}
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
  button {
    font-size: inherit;
  }
</style>
