<script lang="ts">
  import { use } from '../../session';
  import { MoveState } from './move-state.svelte';

  /** How much of the game a panel shows, and the way to see all of it. */
  const state = use(MoveState);
  const isAll = $derived(state.heard >= state.lines.length);
</script>

<span class="row tight small">
  {#if !isAll}
    <span class="muted">
      {state.heard > 0 ? `up to ${state.timeOf(state.heard - 1)}` : 'before the first line'}
    </span>
  {/if}
  {#if state.whole || !isAll}
    <button
      aria-pressed={state.whole}
      title="Show the whole game, wherever the playhead is"
      onclick={() => (state.whole = !state.whole)}
    >
      Whole game
    </button>
  {:else}
    <span class="muted">in the whole game</span>
  {/if}
</span>

<style>
  .row {
    min-height: 24px;
  }
  button {
    padding: 0 0.4rem;
  }
</style>
