<script lang="ts">
  import { formatTime, type Clock } from '../game/clock';
  import { Playback, use } from '../session';

  /** Play and a slider, for a game that shows no player of its own. */
  let { clock }: { clock: Clock } = $props();
  const playback = use(Playback);
</script>

<div class="transport">
  <button class="primary" onclick={() => playback.toggle()}>{playback.playing ? 'Pause' : 'Play'}</button>
  <input
    type="range"
    aria-label="Playhead"
    aria-valuetext={formatTime(playback.time)}
    max={Math.ceil(clock.duration)}
    value={playback.time}
    oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
  />
  {#if clock.timed}
    <span class="number small">{formatTime(playback.time)} / {formatTime(clock.duration)}</span>
  {/if}
</div>

<style>
  .transport {
    display: flex;
    align-items: center;
    gap: var(--gap);
    white-space: nowrap;
  }
  button {
    min-width: 4.5rem;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
