<script lang="ts">
  import FileButton from '../../controls/FileButton.svelte';
  import type { DatasetSource } from '../../dataset/dataset';
  import { folderSource } from '../../dataset/files';
  import { datasetAddress, HUB_URL } from '../../dataset/layout';
  import { messageOf } from '../../game/errors';
  import { use } from '../../session';
  import { DatasetAccess } from './dataset-access.svelte';

  let { onchoose, disabled = false }: { onchoose?: () => void; disabled?: boolean } = $props();
  const dataset = use(DatasetAccess);
  let address = $state('');
  let fault = $state('');

  function choose(sourceOf: () => DatasetSource): void {
    try {
      dataset.source = sourceOf();
      fault = '';
      onchoose?.();
    } catch (error) {
      fault = messageOf(error);
    }
  }

  function chooseMirror(event: SubmitEvent): void {
    event.preventDefault();
    choose(() => ({ url: datasetAddress(address).href }));
  }
</script>

<details class="small">
  <summary>From {dataset.place}. Use a folder or a mirror</summary>
  <fieldset class="stack" {disabled}>
    <div class="row">
      <FileButton
        webkitdirectory
        aria-label="The dataset's folder"
        onchoose={(files) => choose(() => folderSource(files))}
      >
        Choose the dataset's folder
      </FileButton>
      {#if !dataset.isHub}
        <button onclick={() => choose(() => ({ url: HUB_URL }))}>Use the hub</button>
      {/if}
    </div>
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
    {#if fault}<p class="problem" role="alert">{fault}</p>{/if}
  </fieldset>
</details>

<style>
  summary {
    min-height: 24px;
    color: var(--muted);
    cursor: pointer;
  }
  fieldset {
    padding: 0.3rem 0 0;
  }
  form input {
    flex: 1 1 8rem;
  }
</style>
