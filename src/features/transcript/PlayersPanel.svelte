<script lang="ts">
  import { Library, use } from '../../session';
  import Players from './Players.svelte';

  const library = use(Library);
</script>

{#if library.current}
  {#key library.current}<Players shown={library.current} />{/key}
{/if}
