<script lang="ts">
  import { Library, use } from '../../session';
  import Voices from './Voices.svelte';

  const library = use(Library);
</script>

{#if library.current?.game.hearing}
  {#key library.current}<Voices shown={library.current} />{/key}
{/if}
