<script lang="ts">
  import { use } from '../../session';
  import { FusionState } from './fusion-state.svelte';

  const fusion = use(FusionState);
  const head = $derived(fusion.active?.head);
</script>

{#if head?.onlyFor}<span class="badge small" title={head.notes.join(' ')}>
    +V: {head.name.toLowerCase()}
  </span>{/if}
