<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import ExportMenu from '../export/ExportMenu.svelte';
  import ShareMenu from '../share/ShareMenu.svelte';
  import { useLens, type View } from '../state/lens.svelte';
  import { openSample } from './sample';
  import StageProgress from './StageProgress.svelte';

  let { chooseFiles, listKeys }: { chooseFiles: () => void; listKeys: () => void } = $props();
  const lens = useLens();
  let inSettings = $state(false);

  const count = $derived(lens.library.games.length);
  const views: [View, string][] = $derived([
    ['game', 'Game'],
    ['games', count > 1 ? `Library (${count})` : 'Library'],
    ['fusion', 'Fusion'],
    ['how', 'How it works'],
  ]);
  const sampleIsOpen = $derived(lens.library.current?.game.staged === true);

  function showSample(): void {
    lens.view = 'game';
    void openSample(lens);
  }
</script>

<header class="row">
  <h1><img src="icon.svg" alt="" />Werewolf Lens</h1>
  <nav class="row" aria-label="Views">
    {#each views as [view, name] (view)}
      <button
        class="quiet"
        aria-current={lens.view === view ? 'page' : undefined}
        onclick={() => (lens.view = view)}
      >
        {name}
      </button>
    {/each}
  </nav>
  <StageProgress />
  <div class="row">
    <button onclick={chooseFiles}>Open</button>
    {#if lens.library.current}
      {#if !sampleIsOpen}<button class="quiet" aria-label="Open the sample game" onclick={showSample}>
          Sample
        </button>{/if}
      <ExportMenu />
      <ShareMenu />
      <button class="primary" onclick={() => (lens.view = 'present')}>Present</button>
    {/if}
    <button class="quiet" onclick={() => (inSettings = true)}>Settings</button>
    <button class="quiet keys" aria-label="Keys" title="Keys" onclick={listKeys}>?</button>
  </div>
</header>

{#if inSettings}
  <Dialog title="Settings" onclose={() => (inSettings = false)}>
    <Lazy load={() => import('./SettingsPanel.svelte')} />
  </Dialog>
{/if}

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 10;
    column-gap: 0.9rem;
    min-height: 2.8rem;
    padding: 0.3rem var(--gap);
    background: var(--panel);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 1.1rem;
  }
  img {
    width: 1.7rem;
  }
  nav {
    gap: 0;
  }
  nav button[aria-current] {
    border-radius: 0;
    box-shadow: 0 2px var(--accent);
    color: var(--accent);
  }
  @media (width < 800px) {
    header {
      position: static;
    }
    .keys {
      display: none;
    }
  }
</style>
