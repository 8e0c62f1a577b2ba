<script lang="ts">
  import { Registry, use, type Slot } from '../session';
  import Lazy from './Lazy.svelte';

  /** What the features have registered for one place in the page. */
  let { place }: { place: Slot } = $props();
  const registry = use(Registry);
</script>

{#each registry.partsIn(place) as part (part)}<Lazy {...part} />{/each}
