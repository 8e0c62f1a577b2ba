<script lang="ts">
  import { videoPath } from '../../dataset/layout';
  import { Library, use, type OpenGame } from '../../session';
  import DatasetVideoDialog from './DatasetVideoDialog.svelte';

  const library = use(Library);
  let asking = $state.raw<OpenGame | null>(null);
  const open = $derived(library.current);
</script>

{#if open && !open.recording && videoPath(open.game.origin)}
  <button class="primary" onclick={() => (asking = open)}>Get this game's video</button>
{/if}
{#if asking && asking === open}<DatasetVideoDialog {open} onclose={() => (asking = null)} />{/if}
