<script lang="ts">
  import { formatTime } from '../../game/clock';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';

  let { open }: { open: OpenGame } = $props();
  const lens = useLens();
  const parts = $derived(open.clock.parts);
  const offsets = $derived(parts.map(({ videoOffset }) => videoOffset));
  const tidy = (seconds: number): number => Math.round(seconds * 100) / 100;

  function change(videoOffsets: (number | null)[]): void {
    const selected = lens.playback.index;
    open.edit((game) => ({ ...game, videoOffsets }));
    // Takes the player to the selected line's new place, where the shift can be judged.
    if (selected >= 0) lens.playback.select(selected);
  }

  function place(part: number, seconds: number): void {
    change(offsets.with(part, Number.isFinite(seconds) ? tidy(seconds) : null));
  }

  function shiftAll(seconds: number): void {
    change(offsets.map((offset) => (offset === null ? null : tidy(offset + seconds))));
  }

  function firstStartOf(part: number): number {
    const from = parts[part]?.firstUtterance ?? 0;
    return open.game.utterances.find(({ start }, index) => index >= from && start !== null)?.start ?? 0;
  }

  function beginAtPlayer(part: number): void {
    place(part, lens.video.playerTime - firstStartOf(part));
    lens.playback.select(parts[part]?.firstUtterance ?? 0);
  }
</script>

<div class="stack offsets">
  <div class="row">
    <h3>Transcript against video</h3>
    <button onclick={() => shiftAll(-1)}>1 s earlier</button>
    <button onclick={() => shiftAll(1)}>1 s later</button>
  </div>
  {#each offsets as offset, part (part)}
    {const name = $derived(parts.length > 1 ? `Part ${part + 1}` : 'Transcript')}
    <div class="row">
      <label class="row">
        {name} offset in seconds
        <input
          type="number"
          step="any"
          placeholder="none"
          value={offset}
          onchange={({ currentTarget }) => place(part, currentTarget.valueAsNumber)}
        />
      </label>
      <button onclick={() => beginAtPlayer(part)}>
        {name} begins where the player is ({formatTime(lens.video.playerTime)})
      </button>
      <span class="muted small">
        {#if offset === null}
          It has no video until it has an offset.
        {:else}
          Its first line is at {formatTime(firstStartOf(part) + offset)} in the video.
        {/if}
      </span>
    </div>
  {/each}
</div>

<style>
  .offsets {
    gap: 0.4rem;
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  h3 {
    margin-right: 0.4rem;
  }
  input {
    width: 6rem;
  }
</style>
