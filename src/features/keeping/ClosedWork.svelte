<script lang="ts">
  import { messageOf } from '../../game/errors';
  import { Keeper, Library, Navigation, Notices, use } from '../../session';
  import type { WorkSummary } from '../../storage/work-records';

  const MOST_LISTED = 8;

  const [keeper, library, navigation, notices] = [use(Keeper), use(Library), use(Navigation), use(Notices)];
  let stored = $state.raw<WorkSummary[]>([]);
  const closed = $derived(
    stored
      .filter(
        ({ key, corrected, received }) =>
          (corrected || received) && !library.games.some((open) => open === keeper.byKey(key)?.open),
      )
      .sort((one, other) => other.savedAt - one.savedAt),
  );

  $effect(() => {
    void [keeper.games.size, keeper.deletions];
    // Saving says what is wrong with storage.
    keeper
      .inTurn(() => keeper.work.list())
      .then(
        ({ summaries }) => (stored = summaries),
        () => undefined,
      );
  });

  function reopen(key: string): void {
    keeper.reopen(key).then(
      (open) => navigation.showGame(open),
      (error: unknown) => notices.show('reopen', 'error', messageOf(error)),
    );
  }
</script>

{#if closed.length > 0}
  <section class="row small" aria-label="Closed games with corrections">
    <span class="muted">Closed, with corrections:</span>
    {#each closed.slice(0, MOST_LISTED) as { key, title } (key)}
      <button class="one-line" onclick={() => reopen(key)}>{title}</button>
    {/each}
    {#if closed.length > MOST_LISTED}<span class="muted">and more under Settings.</span>{/if}
  </section>
{/if}
