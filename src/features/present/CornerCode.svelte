<script lang="ts">
  import { Keys, shortcut, use } from '../../session';
  import { ScanCode } from '../share';

  const keys = use(Keys);
  let shown = $state(false);
  $effect(() => keys.add(shortcut(['q'], 'Show or hide a code to scan', () => (shown = !shown))));
  $effect(() => {
    if (shown) return keys.add(shortcut(['Escape'], 'Hide the code', () => (shown = false)));
  });
</script>

<!-- No dialog, so that the game and the talk go on while people find their phones. -->
{#if shown}
  <aside class="panel" aria-label="Code to scan">
    <button class="quiet" aria-label="Hide the code" onclick={() => (shown = false)}>✕</button>
    <ScanCode />
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    /* Under the header, and above where notices come. */
    inset: 3.4rem var(--gap) auto auto;
    z-index: 15;
    width: min(max(15rem, 22vw), 90vw);
    padding-top: 0;
    --code-size: min(12rem, 34vh);
    box-shadow: 0 0.2rem 1rem #0005;
  }
  button {
    display: block;
    margin-inline-start: auto;
    padding-block: 0;
  }
</style>
