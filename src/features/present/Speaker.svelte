<script lang="ts">
  import { colourOfName } from '../../charts/palette';
  import { Library, use } from '../../session';

  let { name }: { name: string | null } = $props();
  const library = use(Library);
</script>

{#if name}<b class="one-line" style:color={colourOfName(library.current?.game.players ?? [], name)}>
    {name}
  </b>{/if}

<style>
  b {
    max-width: 100%;
  }
</style>
