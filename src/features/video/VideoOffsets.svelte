<script lang="ts">
  import { untrack } from 'svelte';
  import CommitField from '../../controls/CommitField.svelte';
  import { formatTime, toHundredth } from '../../game/clock';
  import { Library, Playback, use, type OpenGame } from '../../session';
  import { VideoStage } from './video-stage.svelte';

  /** Mounted anew for each game. */
  let { shown, onclose }: { shown: OpenGame; onclose: () => void } = $props();
  const open = untrack(() => shown);
  const [library, playback, video] = [use(Library), use(Playback), use(VideoStage)];
  const parts = $derived(open.clock.parts);
  const offsets = (): (number | null)[] => open.clock.parts.map(({ videoOffset }) => videoOffset);
  let refusal = $state<string | null>(null);

  function change(videoOffsets: (number | null)[]): void {
    if (String(videoOffsets) === String(offsets())) return;
    const selected = library.current === open ? playback.index : -1;
    refusal = open.tryEdit((game) => ({ ...game, videoOffsets }));
    // Takes the player to the selected line's new place, where the shift can be judged.
    if (selected >= 0) playback.select(selected);
  }

  function place(part: number, seconds: number | null): void {
    change(offsets().with(part, seconds && toHundredth(seconds)));
  }

  function shiftAll(seconds: number): void {
    change(offsets().map((offset) => (offset === null ? null : toHundredth(offset + seconds))));
  }

  function firstStartOf(part: number): number {
    const from = parts[part]?.firstUtterance ?? 0;
    return open.game.utterances.find(({ start }, index) => index >= from && start !== null)?.start ?? 0;
  }

  function beginAtPlayer(part: number): void {
    place(part, video.playerTime - firstStartOf(part));
    playback.select(parts[part]?.firstUtterance ?? 0);
  }
</script>

<div class="stack tight">
  <div class="row">
    <h3>Transcript against {open.video ? 'video' : 'sound'}</h3>
    <button onclick={() => shiftAll(-1)}>1 s earlier</button>
    <button onclick={() => shiftAll(1)}>1 s later</button>
    <button class="quiet close" aria-label="Close the offsets" onclick={onclose}>✕</button>
  </div>
  {#each offsets() as offset, part (part)}
    {const name = $derived(parts.length > 1 ? `Part ${part + 1}` : 'Transcript')}
    <div class="row">
      <label class="row">
        {name} offset in seconds
        <CommitField
          type="number"
          step="any"
          placeholder="none"
          value={String(offset ?? '')}
          oncommit={(typed) => place(part, Number(typed))}
        />
      </label>
      <button onclick={() => beginAtPlayer(part)}>
        {name} begins where the player is ({formatTime(video.playerTime)})
      </button>
      {#if parts.length > 1}
        <button disabled={offset === null} onclick={() => place(part, null)}>{name} has no video</button>
      {/if}
      <span class="muted small">
        {#if offset === null}
          It has no video until it has an offset.
        {:else}
          Its first line is at {formatTime(firstStartOf(part) + offset)} in the recording.
        {/if}
      </span>
    </div>
  {/each}
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
</div>

<style>
  h3 {
    font-size: 1em;
  }
  .close {
    margin-inline-start: auto;
  }
  label :global(input) {
    width: 6rem;
  }
</style>
