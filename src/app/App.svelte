<script lang="ts">
  import { untrack } from 'svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { DropZone, Intake, IntakeDialogs } from '../features/intake';
  import { inSlices, provideRegistry, type Session } from '../session';
  import Header from './Header.svelte';
  import NoticeList from './NoticeList.svelte';
  import { createSession } from './session';
  import ShortcutList from './ShortcutList.svelte';
  import { bindShortcuts } from './shortcuts';
  import Welcome from './Welcome.svelte';

  let { addFeatures }: { addFeatures: (session: Session) => void } = $props();
  const session = createSession();
  const { keys, library, navigation, recordings, registry, scheduler, settings } = session;
  const loadGameView = () => import('./GameView.svelte');
  provideRegistry(registry).add({ view: { name: 'game', title: 'Game', order: 0, load: loadGameView } });
  untrack(() => addFeatures(session));

  const intake = registry.stateOf(Intake);
  const view = $derived(registry.all('view').find(({ name }) => name === navigation.view));
  const presenting = $derived(navigation.view === 'present');
  const backends = $derived(registry.all('model').flatMap(({ backend }) => backend?.backend ?? []));
  let fileInput: HTMLInputElement;
  let listingKeys = $state(false);
  bindShortcuts(session, () => (listingKeys = true));

  const chooseFiles = (): void => fileInput.click();

  function takeFiles(): void {
    const files = [...(fileInput.files ?? [])];
    // So that choosing the same file again is a change too.
    fileInput.value = '';
    if (files.length > 0) void intake.openFiles(files);
  }

  // Fetched while the files are read. A failure is reported when the view is needed.
  $effect(() => {
    if (!intake.lane.busy) return;
    const parts = registry.all('parts').flatMap((some) => some.filter(({ slot }) => slot !== 'settings'));
    const loads = [loadGameView, () => registry.makeViewState(), ...parts.map(({ load }) => load)];
    // Starting them all at once is a long task.
    void inSlices(() => {
      loads
        .shift()?.()
        .catch(() => undefined);
      return loads.length > 0;
    });
  });

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme.value;
    document.title = [library.current?.game.title, 'Werewolf Lens'].filter(Boolean).join(' · ');
  });
</script>

<svelte:window onkeydown={(event) => keys.handle(event)} />

<input bind:this={fileInput} type="file" multiple hidden aria-label="Open files" onchange={takeFiles} />

{#if !presenting}
  <Header {chooseFiles} listKeys={() => (listingKeys = true)} />
{/if}

<main data-status={scheduler.status} data-backend={backends.join(' ') || undefined} class={{ presenting }}>
  <NoticeList />
  {#if navigation.view === 'game' && !library.current && !recordings.waiting}
    <Welcome {chooseFiles} />
  {:else if view}
    {#key view}<Lazy load={view.load} />{/key}
  {/if}
</main>

<DropZone />
<IntakeDialogs />
{#if listingKeys}<ShortcutList onclose={() => (listingKeys = false)} />{/if}

<style>
  :global(body) {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  main:not(.presenting) {
    padding: var(--gap);
  }
  main:has(> :global(.game-view)) {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: var(--seam);
  }
</style>
