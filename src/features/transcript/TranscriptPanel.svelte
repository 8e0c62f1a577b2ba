<script lang="ts">
  import { Library, use } from '../../session';
  import Transcript from './Transcript.svelte';

  const library = use(Library);
</script>

{#if library.current}
  {#key library.current}<Transcript shown={library.current} />{/key}
{/if}
