<script lang="ts">
  import JobStatus from '../../controls/JobStatus.svelte';
  import { counted } from '../../game/wording';
  import type { GameSet } from './game-set.svelte';

  let { set }: { set: GameSet } = $props();
  $effect(() => set.forgetMended());
</script>

<JobStatus lane={set.reading} stop="Stop the model" />
{#if !set.reading.busy && set.unread.length}
  <button class="primary" onclick={() => set.runModel()}>
    Run the model on {counted(set.unread.length, 'game')}
  </button>
{/if}
