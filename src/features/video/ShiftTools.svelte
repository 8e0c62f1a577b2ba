<script lang="ts">
  import { Library, use } from '../../session';
  import VideoOffsets from './VideoOffsets.svelte';

  const library = use(Library);
  const open = $derived(library.current);
  /** Another game starts with it closed. */
  let shifting = $derived(Boolean(void open));
</script>

{#if open?.recording && open.clock.timed}
  <button aria-expanded={shifting} onclick={() => (shifting = !shifting)}>Shift transcript</button>
  {#if shifting}
    <section class="panel" aria-label="Offsets">
      {#key open}<VideoOffsets shown={open} onclose={() => (shifting = false)} />{/key}
    </section>
  {/if}
{/if}

<style>
  /* Under the player and not over it, since a shift is judged by watching. */
  section {
    position: absolute;
    inset: calc(100% + var(--seam)) -1px auto;
    z-index: 5;
    max-height: 36dvh;
    overflow-y: auto;
    border-color: var(--accent);
    box-shadow: 0 0.3rem 1rem #0004;
  }
</style>
