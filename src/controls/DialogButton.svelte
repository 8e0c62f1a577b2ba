<script lang="ts">
  import type { Loader } from '../session';
  import Dialog from './Dialog.svelte';
  import Lazy from './Lazy.svelte';

  let { button, title, load, quiet }: { button: string; title: string; load: Loader; quiet?: true } =
    $props();
  let open = $state(false);
</script>

<button class={{ quiet }} aria-haspopup="dialog" onclick={() => (open = true)}>{button}</button>
{#if open}<Dialog {title} onclose={() => (open = false)}><Lazy {load} /></Dialog>{/if}
