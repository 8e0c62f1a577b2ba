<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import { use } from '../../session';
  import type { Wishes } from './ears.svelte';
  import { Live } from './live.svelte';

  const live = use(Live);
  const load = () => import('./WishesForm.svelte');
  let asking = $state(false);

  function onsubmit(wishes: Wishes): void {
    asking = false;
    void live.start(wishes);
  }
</script>

{#if !live.take}<button aria-haspopup="dialog" onclick={() => (asking = true)}>Live</button>{/if}
{#if asking}
  <Dialog title="Listen live" onclose={() => (asking = false)}>
    <p>
      Each sentence is labelled a few seconds after it is said. For a round, each player first says “My name
      is …”.<br />Stopping keeps the game, and its sound, in this browser.
    </p>
    <Lazy {load} props={{ action: 'Turn on the microphone', onsubmit }} />
  </Dialog>
{/if}
