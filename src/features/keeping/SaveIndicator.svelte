<script lang="ts">
  import { isTyping } from '../../controls/keep-typing';
  import { Keeper, use } from '../../session';

  const WORDS = { typing: 'Typing', saving: 'Saving', saved: 'Saved' };
  const keeper = use(Keeper);
  // Of all open games, since a reload on the strength of it would lose any of them.
  const saveState = $derived.by(() => {
    if (keeper.failed.length) return 'failed';
    if (isTyping()) return 'typing';
    return keeper.unsaved.length ? 'saving' : 'saved';
  });
</script>

<span class={['small', saveState]} data-saved={saveState}>
  {#if saveState === 'failed'}
    <button class="quiet" title="Try to save again" onclick={() => keeper.retry()}>Not saved</button>
  {:else}
    <span
      title="Your work saves itself in this browser. Safari deletes it after about a week without a visit."
    >
      {WORDS[saveState]}
    </span>
  {/if}
</span>

<style>
  [data-saved] {
    min-width: 3.4em;
    color: var(--muted);
    text-align: end;
    white-space: nowrap;
  }
  .saved {
    color: var(--good);
  }
  button {
    padding: 0;
    color: var(--danger);
    font-weight: 650;
  }
</style>
