<script lang="ts">
  import { Navigation, use } from '../../session';
  import { FusionState } from './fusion-state.svelte';

  const [fusion, navigation] = [use(FusionState), use(Navigation)];
</script>

{#if !fusion.hasHead}
  <p class="muted small">
    Labels come from text alone.
    <button class="link" onclick={() => (navigation.view = 'fusion')}>Train a video head</button>
  </p>
{/if}
