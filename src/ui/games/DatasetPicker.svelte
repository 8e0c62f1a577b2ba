<script lang="ts">
  import type { DatasetSource } from '../../dataset/dataset';
  import { folderSource } from '../../dataset/files';
  import { datasetAddress, HUB_URL } from '../../dataset/layout';
  import { messageOf } from '../../game/errors';
  import { datasetChoice } from './dataset-choice.svelte';

  let { onchoose, disabled = false }: { onchoose?: () => void; disabled?: boolean } = $props();
  let folderInput: HTMLInputElement;
  let address = $state('');
  let fault = $state('');

  function choose(sourceOf: () => DatasetSource): void {
    try {
      datasetChoice.source = sourceOf();
      fault = '';
      onchoose?.();
    } catch (error) {
      fault = messageOf(error);
    }
  }

  function chooseFolder(): void {
    choose(() => folderSource(folderInput.files ?? []));
    folderInput.value = '';
  }

  function chooseMirror(event: SubmitEvent): void {
    event.preventDefault();
    choose(() => ({ url: datasetAddress(address).href }));
  }
</script>

<details class="small">
  <summary>From {datasetChoice.place}. Use a folder or a mirror</summary>
  <fieldset class="stack" {disabled}>
    <div class="row">
      <button onclick={() => folderInput.click()}>Choose the dataset's folder</button>
      {#if !datasetChoice.isHub}
        <button onclick={() => choose(() => ({ url: HUB_URL }))}>Use the hub</button>
      {/if}
    </div>
    <input
      bind:this={folderInput}
      type="file"
      webkitdirectory
      hidden
      aria-label="The dataset's folder"
      onchange={chooseFolder}
    />
    <form class="row" onsubmit={chooseMirror}>
      <input
        bind:value={address}
        inputmode="url"
        required
        aria-label="Address of a mirror"
        placeholder="https://…/resolve/main/"
      />
      <button>Use this mirror</button>
    </form>
    {#if fault}<p role="alert">{fault}</p>{/if}
  </fieldset>
</details>

<style>
  summary {
    min-height: 24px;
    color: var(--muted);
    cursor: pointer;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0.3rem 0 0;
    border: 0;
  }
  form input {
    flex: 1 1 8rem;
    min-width: 0;
  }
  [role='alert'] {
    color: var(--danger);
  }
</style>
