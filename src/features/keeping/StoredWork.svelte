<script lang="ts">
  import { untrack } from 'svelte';
  import { formatBytes } from '../../game/wording';
  import { causeOf, Keeper, Registry, use, type StoredItem } from '../../session';
  import type { UnreadableWork, WorkSummary } from '../../storage/work-records';
  import DeleteButton from './DeleteButton.svelte';
  import StoredGames from './StoredGames.svelte';

  const [keeper, registry] = [use(Keeper), use(Registry)];
  let games = $state.raw<{ summaries: WorkSummary[]; unreadable: UnreadableWork[] }>();
  let files = $state.raw<StoredItem[]>([]);
  let usage = $state<number>();
  /** Undefined where the browser cannot be asked. */
  let persisted = $state<boolean>();
  let problem = $state('');

  async function refresh(): Promise<void> {
    try {
      const lists = await Promise.all(registry.all('stores').map((list) => list()));
      files = lists.flat().filter(({ bytes }) => bytes > 0);
      games = await keeper.work.list();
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
    keeper.retry();
    keeper.deletions++;
    await refresh();
  }

  async function askToPersist(): Promise<void> {
    if (!(await navigator.storage.persist())) throw new Error('the browser declined');
  }

  const settled = $derived(keeper.unsaved.length === 0);
  $effect(() => {
    void settled;
    untrack(() => void refresh());
  });
</script>

<div class="stack stored">
  <h3>Stored in this browser{usage ? ` (${formatBytes(usage)})` : ''}</h3>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if games}<StoredGames {...games} {attempt} />{/if}
  {#if files.length > 0}
    <ul aria-label="Stored files">
      {#each files as stored (stored)}
        <li>
          <span>{stored.name} <small class="muted">{formatBytes(stored.bytes)}</small></span>
          <DeleteButton
            what={stored.name}
            confirm={stored.precious}
            ondelete={() => attempt(stored.delete())}
          />
        </li>
      {/each}
    </ul>
  {/if}
  <p class="small muted">
    A browser may clear this when its disk runs low, and Safari does after about a week without a visit.
    Export what matters.
    {#if persisted === false && games?.summaries.length}
      <button onclick={() => attempt(askToPersist())}>Ask the browser to keep it</button>
    {/if}
  </p>
</div>

<style>
  .stored :global(ul) {
    max-height: 16rem;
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
</style>
