<script lang="ts">
  import { videoPath } from '../../dataset/layout';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';
  import DatasetVideoDialog from './DatasetVideoDialog.svelte';

  const lens = useLens();
  let asking = $state.raw<OpenGame | null>(null);
  const open = $derived(lens.library.current);
</script>

{#if open && !open.video && videoPath(open.game.origin)}
  <button class="primary" onclick={() => (asking = open)}>Get this game's video</button>
{/if}
{#if asking && asking === open}<DatasetVideoDialog {open} onclose={() => (asking = null)} />{/if}
