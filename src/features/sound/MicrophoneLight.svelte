<script lang="ts">
  import { use } from '../../session';
  import { Live } from './live.svelte';

  const live = use(Live);
  const { take } = $derived(live);
</script>

{#if take}
  <button aria-label="Stop the microphone" title="Stop the microphone" onclick={() => take.stop()}>
    <span class="light" style:scale={1 + Math.sqrt(Math.max(0, take.level)) / 2}></span>
    Stop
  </button>
{/if}

<style>
  button {
    color: var(--danger);
    border-color: currentcolor;
    font-weight: 650;
  }
  .light {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 0.3em;
    background: currentcolor;
    border-radius: 50%;
  }
</style>
