<script lang="ts">
  import type { OpenGame } from '../state/open-game.svelte';

  let { open, travel }: { open: OpenGame; travel: (direction: 'undo' | 'redo') => void } = $props();
</script>

<span>
  <button
    type="button"
    disabled={!open.canUndo}
    aria-label="Undo"
    title="Undo (Ctrl+Z)"
    onclick={() => travel('undo')}
  >
    ↶
  </button>
  <button
    type="button"
    disabled={!open.canRedo}
    aria-label="Redo"
    title="Redo (Ctrl+Shift+Z)"
    onclick={() => travel('redo')}
  >
    ↷
  </button>
</span>

<style>
  span {
    display: flex;
    gap: 0.25rem;
  }
  button {
    min-width: 24px;
  }
</style>
