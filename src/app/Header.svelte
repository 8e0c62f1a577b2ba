<script lang="ts">
  import DialogButton from '../controls/DialogButton.svelte';
  import Parts from '../controls/Parts.svelte';
  import StageProgress from '../controls/StageProgress.svelte';
  import { Intake } from '../features/intake';
  import { byOrder, Library, Navigation, Registry, use } from '../session';

  let { chooseFiles, listKeys }: { chooseFiles: () => void; listKeys: () => void } = $props();
  const [intake, library, navigation, registry] = [use(Intake), use(Library), use(Navigation), use(Registry)];
  const tabs = registry.all('view').filter(({ order }) => order !== undefined);
  const sampleIsOpen = $derived(library.current?.game.staged === true);

  /** On a narrow screen. Going to another view or game closes it. */
  let showingMenu = $derived(Boolean(void [navigation.view, library.current]));

  function showSample(): void {
    navigation.view = 'game';
    void intake.openSample();
  }
</script>

<header class={['row', { showingMenu }]}>
  <h1><img src="icon.svg" alt="" />Werewolf Lens</h1>
  <nav class="row" aria-label="Views">
    {#each tabs.sort(byOrder) as { name, title, suffix } (name)}
      <button
        class="quiet"
        aria-current={navigation.view === name ? 'page' : undefined}
        onclick={() => (navigation.view = name)}
      >
        {title}{suffix?.()}
      </button>
    {/each}
  </nav>
  <StageProgress />
  <button class="menu" aria-expanded={showingMenu} onclick={() => (showingMenu = !showingMenu)}>Menu</button>
  <div class="row actions">
    <button onclick={chooseFiles}>Open</button>
    <Parts place="header" />
    {#if library.current}
      {#if !sampleIsOpen}<button class="quiet" aria-label="Open the sample game" onclick={showSample}>
          Sample
        </button>{/if}
      {#each registry.all('dialog') as dialog (dialog)}<DialogButton quiet {...dialog} />{/each}
      <button class="primary" onclick={() => (navigation.view = 'present')}>Present</button>
    {/if}
    <DialogButton quiet button="Settings" title="Settings" load={() => import('./SettingsPanel.svelte')} />
    <button class="quiet keys" aria-label="Keys" title="Keys" onclick={listKeys}>?</button>
  </div>
</header>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 10;
    column-gap: 0.6rem;
    min-height: 2.6rem;
    padding: 0.2rem var(--gap);
    background: var(--panel);
    border-bottom: 1px solid var(--line);
  }
  /* So that a job's progress still fits in the one row, at 1280 pixels. */
  header > .row > :global(button) {
    padding-inline: 0.35rem;
    font-size: 0.92rem;
  }
  header > div {
    column-gap: 0.25rem;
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
  .menu {
    display: none;
  }
  @media (width < 700px), (height < 480px) {
    .menu {
      display: block;
    }
    nav,
    .actions {
      flex-basis: 100%;
      order: 1;
    }
    header:not(.showingMenu) > :is(nav, .actions) {
      display: none;
    }
  }
  @media (width < 800px), (height < 480px) {
    header {
      position: static;
    }
    .keys {
      display: none;
    }
  }
</style>
