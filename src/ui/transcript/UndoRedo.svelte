<script lang="ts">
  import type { OpenGame } from '../state/open-game.svelte';

  let { open, travel }: { open: OpenGame; travel: (direction: 'undo' | 'redo') => void } = $props();
</script>

<button type="button" disabled={!open.canUndo} title="Ctrl+Z" onclick={() => travel('undo')}>Undo</button>
<button type="button" disabled={!open.canRedo} title="Ctrl+Shift+Z" onclick={() => travel('redo')}>
  Redo
</button>
