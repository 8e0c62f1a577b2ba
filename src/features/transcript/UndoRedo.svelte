<script lang="ts">
  import type { OpenGame } from '../../session';

  let { open, travel }: { open: OpenGame; travel: (direction: 'undo' | 'redo') => void } = $props();
</script>

<span class="row tight">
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
  button {
    min-width: 24px;
  }
</style>
