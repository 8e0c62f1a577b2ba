<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Dialog from '../../controls/Dialog.svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import type { OpenGame } from '../../session';

  let { games, children, ...rest }: HTMLButtonAttributes & { games: OpenGame[]; children?: Snippet } =
    $props();
  /** As they were when it opened: a new tag must not take a game out of the dialog. */
  let opened = $state.raw<OpenGame[] | null>(null);
  const load = () => import('./TagsEditor.svelte');
</script>

<button {...rest} aria-haspopup="dialog" disabled={games.length === 0} onclick={() => (opened = games)}>
  {#if children}{@render children()}{:else}Roles and tags{/if}
</button>
{#if opened}
  <Dialog title="Roles and tags" onclose={() => (opened = null)}>
    <Lazy {load} props={{ games: opened }} />
  </Dialog>
{/if}
