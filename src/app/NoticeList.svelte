<script lang="ts">
  import { Navigation, Notices, use } from '../session';

  /** How long a hall sees a notice that is no error and asks nothing. */
  const NEWS_MILLISECONDS = 8000;

  const [navigation, notices] = [use(Navigation), use(Notices)];
  const LEVELS = { info: 'Note', warning: 'Warning', error: 'Error' };
  const presenting = $derived(navigation.view === 'present');
  // A hall sees only what happens during the talk. The rest waits for the speaker until afterwards.
  const shown = $derived(presenting ? [notices.news ?? []].flat() : notices.all);

  $effect.pre(() => {
    if (presenting) notices.age();
  });
  $effect(() => {
    const { news } = notices;
    if (!presenting || !news || news.action || news.level === 'error') return;
    const timer = setTimeout(() => notices.age(), NEWS_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<div class={['notices stack', { presenting }]} aria-live="polite">
  {#each shown as { key, level, text, command, action } (key)}
    <div class="notice panel {level}" role={level === 'error' ? 'alert' : 'status'}>
      <div class="stack">
        <p><strong>{LEVELS[level]}.</strong> {text}</p>
        {#if command}<code>{command}</code>{/if}
        {#if action}<p><button onclick={action.run}>{action.label}</button></p>{/if}
      </div>
      <button class="quiet" aria-label="Dismiss" onclick={() => notices.dismiss(key)}>✕</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    inset: auto var(--gap) var(--gap) auto;
    z-index: 20;
    width: min(32rem, 100vw - 2 * var(--gap));
    max-height: 60vh;
    overflow-y: auto;
  }
  .presenting {
    inset: auto 0 0;
    width: auto;
  }
  .presenting .notice {
    padding-block: 0.2rem;
    border-radius: 0;
  }
  .notice {
    display: flex;
    align-items: start;
    justify-content: space-between;
    background: var(--raised);
    border-color: var(--tone);
    overflow-wrap: anywhere;
    white-space: pre-line;
    --tone: var(--accent);
  }
  .warning {
    --tone: var(--warning);
  }
  .error {
    --tone: var(--danger);
  }
  strong {
    color: var(--tone);
  }
  code {
    user-select: all;
  }
</style>
