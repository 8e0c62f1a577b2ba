<script lang="ts">
  import Lazy from './controls/Lazy.svelte';
  import IntakeDialogs from './intake/IntakeDialogs.svelte';
  import { startServiceWorker } from './offline/register';
  import { watchLinks } from './share/open-link';
  import DropZone from './shell/DropZone.svelte';
  import Header from './shell/Header.svelte';
  import NoticeList from './shell/NoticeList.svelte';
  import { bindShortcuts } from './shell/shortcuts';
  import ShortcutList from './shell/ShortcutList.svelte';
  import Welcome from './shell/Welcome.svelte';
  import { Lens, provideLens, type View } from './state/lens.svelte';

  const lens = provideLens(new Lens());
  let fileInput: HTMLInputElement;
  let listingKeys = $state(false);
  bindShortcuts(lens, () => (listingKeys = true));
  startServiceWorker(lens);
  watchLinks(lens);

  const LOADERS = {
    game: () => import('./shell/GameView.svelte'),
    games: () => import('./games/GamesView.svelte'),
    fusion: () => import('./fusion/FusionView.svelte'),
    how: () => import('./how/HowItWorks.svelte'),
    present: () => import('./present/Presenter.svelte'),
  } satisfies Record<View, unknown>;

  const empty = $derived(!lens.library.current && !lens.library.video);
  const chooseFiles = (): void => fileInput.click();

  function takeFiles(): void {
    const files = [...(fileInput.files ?? [])];
    // So that choosing the same file again is a change too.
    fileInput.value = '';
    if (files.length > 0) void lens.intake.openFiles(files);
  }

  // Fetched while the files are read. A failure is reported when the view is needed.
  $effect(() => {
    if (lens.intake.status === 'working') LOADERS.game().catch(() => undefined);
  });

  $effect(() => {
    document.documentElement.dataset.theme = lens.settings.theme.value;
    document.title = [lens.library.current?.game.title, 'Werewolf Lens'].filter(Boolean).join(' · ');
  });
</script>

<svelte:window onkeydown={(event) => lens.keys.handle(event)} />

<input bind:this={fileInput} type="file" multiple hidden aria-label="Open files" onchange={takeFiles} />

{#if lens.view !== 'present'}
  <Header {chooseFiles} listKeys={() => (listingKeys = true)} />
{/if}

<main data-status={lens.status} class={{ presenting: lens.view === 'present' }}>
  <NoticeList />
  {#if lens.view === 'game' && empty}
    <Welcome {chooseFiles} />
  {:else}
    {#key lens.view}<Lazy load={LOADERS[lens.view]} />{/key}
  {/if}
</main>

<DropZone />
<IntakeDialogs />
{#if listingKeys}<ShortcutList onclose={() => (listingKeys = false)} />{/if}

<style>
  main:not(.presenting) {
    padding: var(--gap);
  }
</style>
