<script lang="ts">
  import StoredWork from '../keeping/StoredWork.svelte';
  import OfflineControl from '../offline/OfflineControl.svelte';
  import { useLens } from '../state/lens.svelte';
  import VideoSettings from '../video/VideoSettings.svelte';

  const lens = useLens();
  const { backend, theme } = lens.settings;
  let folderInput: HTMLInputElement;
  let checking = $state(false);

  async function loadFolder(): Promise<void> {
    const files = [...(folderInput.files ?? [])];
    folderInput.value = '';
    checking = true;
    await lens.text.useFolder(files);
    checking = false;
  }

  // The page's notices lie behind this dialog.
  const outcome = $derived(lens.notices.all.find(({ key }) => key === 'text-model'));
</script>

<div class="settings">
  <section class="row choices">
    <label class="row">
      Back end
      <select bind:value={backend.value}>
        <option value="auto">Automatic</option>
        <option value="webgpu">WebGPU</option>
        <option value="wasm">wasm</option>
      </select>
    </label>
    <label class="row">
      Theme
      <select bind:value={theme.value}>
        <option value="system">As the system</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
  </section>
  <section><OfflineControl /></section>
  <section class="stack">
    <h3>Text model</h3>
    <div class="row">
      <span>{lens.text.isShipped ? 'The shipped model' : 'Your model'} {lens.text.manifest?.id ?? ''}</span>
      <button disabled={checking} onclick={() => folderInput.click()}>Load a model folder</button>
      {#if !lens.text.isShipped}<button onclick={() => lens.text.useShipped()}>
          Use the shipped model
        </button>{/if}
      <input
        bind:this={folderInput}
        type="file"
        webkitdirectory
        hidden
        aria-label="Text model folder"
        onchange={loadFolder}
      />
    </div>
    {#if checking || outcome}<p class="small">{checking ? 'Checking the model…' : outcome?.text}</p>{/if}
  </section>
  <section><VideoSettings /></section>
  <section><StoredWork /></section>
</div>

<style>
  .settings {
    width: 40rem;
    max-width: 100%;
  }
  section {
    padding: var(--gap) 0;
  }
  section + section {
    border-top: 1px solid var(--line);
  }
  .choices {
    column-gap: 1.5rem;
  }
</style>
