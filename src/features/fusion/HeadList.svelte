<script lang="ts">
  import FileButton from '../../controls/FileButton.svelte';
  import { saveFile } from '../../controls/save-file';
  import { formatBytes } from '../../game/wording';
  import { Notices, use } from '../../session';
  import { Intake } from '../intake';
  import { FusionState } from './fusion-state.svelte';
  import type { HeadEntry } from './head-entries';

  const [fusion, intake, notices] = [use(FusionState), use(Intake), use(Notices)];
  const rows = $derived(fusion.entries.map((entry) => ({ entry, objection: fusion.objectionTo(entry) })));

  function importHead([file]: [File, ...File[]]): void {
    void intake.lane.run({ label: `Reading ${file.name}`, work: () => fusion.importFile(file) });
  }

  async function remove({ key, name, text }: HeadEntry): Promise<void> {
    const undo = (): void => {
      notices.dismiss('fusion');
      void fusion.add({ id: key, name }, text);
    };
    notices.show('fusion', 'info', `Deleted the head “${name}”.`, { action: { label: 'Undo', run: undo } });
    await fusion.remove(key);
  }
</script>

<section class="panel stack" aria-labelledby="fusion-heads">
  <div class="row">
    <h3 id="fusion-heads">Heads</h3>
    <FileButton accept=".json" aria-label="Head file" onchoose={importHead}>Import a head</FileButton>
  </div>
  {#each rows as { entry, objection } (entry.key)}
    <div class="row">
      <label>
        <input
          type="radio"
          name="head"
          checked={entry === fusion.chosen}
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
          saveFile(entry.name, 'head.json', new Blob([entry.text], { type: 'application/json' }))}
      >
        Export
      </button>
      {#if !entry.shipped}<button aria-label="Delete {entry.name}" onclick={() => remove(entry)}>
          Delete
        </button>{/if}
    </div>
    {#if objection}<p class="caution small">Not usable. {objection}</p>{/if}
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
</style>
