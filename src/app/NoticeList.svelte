<script lang="ts">
  import { Notices, use } from '../session';

  const notices = use(Notices);
  const LEVELS = { info: 'Note', warning: 'Warning', error: 'Error' };
</script>

<div class="notices stack" aria-live="polite">
  {#each notices.all as { key, level, text, command, action } (key)}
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
