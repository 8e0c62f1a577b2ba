<script lang="ts">
  import { untrack } from 'svelte';
  import type { UnreadableWork, WorkSummary } from '../../storage/work-records';
  import { formatBytes } from '../download';
  import { useLens } from '../state/lens.svelte';
  import DeleteButton from './DeleteButton.svelte';
  import { causeOf } from './keeper.svelte';
  import { listStoredFiles, type StoredFiles } from './stored-files';
  import StoredGames from './StoredGames.svelte';

  const { keeping, fusion } = useLens();
  let games = $state.raw<{ summaries: WorkSummary[]; unreadable: UnreadableWork[] }>();
  let files = $state.raw<StoredFiles[]>([]);
  let usage = $state<number>();
  /** Undefined where the browser cannot be asked. */
  let persisted = $state<boolean>();
  let problem = $state('');

  async function refresh(): Promise<void> {
    try {
      files = await listStoredFiles();
      games = await keeping.work.list();
      if (!('storage' in navigator)) return;
      usage = (await navigator.storage.estimate()).usage;
      persisted = await navigator.storage.persisted();
    } catch (error) {
      problem = `Stored work cannot be listed: ${causeOf(error)}.`;
    }
  }

  async function attempt(job: Promise<unknown>): Promise<void> {
    problem = '';
    await job.catch((error: unknown) => (problem = `That did not work: ${causeOf(error)}.`));
    // There may be room now.
    keeping.retry();
    await refresh();
  }

  async function askToPersist(): Promise<void> {
    if (!(await navigator.storage.persist())) throw new Error('the browser declined');
  }

  const settled = $derived(keeping.pending === 0);
  $effect(() => {
    void settled;
    untrack(() => void refresh());
  });
</script>

<div class="stack stored">
  <h3>Stored in this browser{usage ? ` (${formatBytes(usage)})` : ''}</h3>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if games}<StoredGames {...games} {attempt} />{/if}
  {#if files.length + fusion.kept.length > 0}
    <ul aria-label="Stored files">
      {#each fusion.kept as { key, name, bytes } (key)}
        <li>
          <span>Fusion head: {name} <small class="muted">{formatBytes(bytes)}</small></span>
          <DeleteButton what="fusion head {name}" confirm ondelete={() => attempt(fusion.remove(key))} />
        </li>
      {/each}
      {#each files as stored (stored.name)}
        <li>
          <span>{stored.name} <small class="muted">{formatBytes(stored.bytes)}</small></span>
          <DeleteButton what={stored.name} ondelete={() => attempt(stored.delete())} />
        </li>
      {/each}
    </ul>
  {/if}
  {#if persisted === false && games?.summaries.length}
    <p class="small muted">
      A browser may clear this when its disk runs low, so export what matters.
      <button onclick={() => attempt(askToPersist())}>Ask the browser to keep it</button>
    </p>
  {/if}
</div>

<style>
  .stored :global(ul) {
    max-height: 16rem;
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }
  .stored :global(li) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem;
    border-bottom: 1px solid var(--line);
  }
  .stored :global(li > span) {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
  .stored :global(small) {
    display: block;
  }
  .problem {
    color: var(--danger);
  }
</style>
