<script lang="ts">
  import { download, formatBytes } from '../download';
  import { useLens } from '../state/lens.svelte';
  import type { HeadEntry } from './head-entries';

  const { fusion, notices } = useLens();
  const rows = $derived(fusion.entries.map((entry) => ({ entry, objection: fusion.objectionTo(entry) })));
  let input: HTMLInputElement;

  function importChosen(): void {
    const file = input.files?.[0];
    input.value = '';
    if (file) void fusion.importFile(file);
  }

  async function remove({ key, name, text }: HeadEntry): Promise<void> {
    const undo = (): void => {
      notices.dismiss('fusion');
      void fusion.add({ id: key, name }, text);
    };
    notices.show({
      key: 'fusion',
      level: 'info',
      text: `Deleted the head “${name}”.`,
      action: { label: 'Undo', run: undo },
    });
    await fusion.remove(key);
  }
</script>

<section class="panel stack" aria-labelledby="fusion-heads">
  <div class="row">
    <h3 id="fusion-heads">Heads</h3>
    <button onclick={() => input.click()}>Import a head</button>
    <input
      bind:this={input}
      type="file"
      accept=".json"
      hidden
      aria-label="Head file"
      onchange={importChosen}
    />
  </div>
  {#each rows as { entry, objection } (entry.key)}
    <div class="row">
      <label>
        <input
          type="radio"
          name="head"
          checked={entry === fusion.active}
          disabled={objection !== null}
          onchange={() => fusion.choose(entry.key)}
        />
        {entry.name}
        <span class="muted small">
          {entry.shipped ? 'comes with the site' : formatBytes(entry.bytes)}
          {#if entry.head}· {entry.head.encoder.profile} profile · {entry.head.id}{/if}
        </span>
      </label>
      <button
        aria-label="Export {entry.name}"
        disabled={!entry.text}
        onclick={() =>
          download(entry.name, 'head.json', new Blob([entry.text], { type: 'application/json' }))}
      >
        Export
      </button>
      {#if !entry.shipped}<button aria-label="Delete {entry.name}" onclick={() => remove(entry)}>
          Delete
        </button>{/if}
    </div>
    {#if objection}<p class="objection small">Not usable. {objection}</p>{/if}
  {/each}
  <p class="muted small">
    Heads are kept in this browser. To ship one with the site, export it and save it as
    <code>models/fusion/manifest.json</code>.
  </p>
</section>

<style>
  h3,
  label {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
  .objection {
    color: var(--warning);
  }
</style>
