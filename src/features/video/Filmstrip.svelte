<script lang="ts">
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { cropCorners, CROPS, NO_VIDEO_REASONS, profileOf } from '../../video/features';
  import { sampleTimes } from '../../video/windows';
  import { drawn, Pictures } from './pictures.svelte';
  import { VideoStage } from './video-stage.svelte';

  const [library, playback, video] = [use(Library), use(Playback), use(VideoStage)];
  const open = $derived(library.current);
  const window = $derived(open && video.windowsOf(open)[Math.max(0, playback.index)]);
  const { manifest } = $derived(video.model);
  const profile = $derived(open && manifest && profileOf(manifest, video.profileOf(open)));
  const times = $derived(window && 'start' in window && profile ? sampleTimes(window, profile) : []);
  const pictures = new Pictures(video, () => (profile ? { times, side: profile.size } : null));
  const first = $derived(pictures.at(times[0] ?? 0));
  const names = $derived(first && first.height > first.width ? ['top', 'middle', 'bottom'] : CROPS);

  function exactly(seconds: number): string {
    const hundredths = Math.round(seconds * 100);
    return `${formatTime(hundredths / 100)}.${String(hundredths % 100).padStart(2, '0')}`;
  }
</script>

<figure class="filmstrip" {@attach pictures.watch}>
  {#if !window}
    <p class="muted">There is no video.</p>
  {:else if 'missing' in window}
    <p class="muted">This utterance has no video: {NO_VIDEO_REASONS[window.missing]}.</p>
  {:else if !profile || !times.length}
    <p class="muted">The video has not been read{video.stage.lane.busy ? ' yet' : ''}.</p>
  {:else}
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="strip" role="group" aria-label="Filmstrip" tabindex="0">
      {#each names as name (name)}<span class="name small">{name}</span>{/each}
      <span class="name"></span>
      {#each times as time, column (column)}
        {const picture = $derived(pictures.at(time))}
        {#each CROPS as crop, row (crop)}
          <span role="img" aria-label="{names[row]} crop at {exactly(time)}" aria-busy={!picture}>
            <canvas {@attach drawn(picture, picture && cropCorners(picture)[crop])}></canvas>
          </span>
        {/each}
        <span class="time muted">{exactly(time)}</span>
      {/each}
    </div>
    <figcaption class="muted small">
      {times.length}
      {times.length === 1 ? 'frame' : 'frames'} from {exactly(window.start)} to {exactly(window.end)} in the video,
      each {'wholeFrame' in profile ? 'encoded whole and described in' : 'cut into'} three squares of {profile.size}
      pixels.
      {#if open?.game.clock === 'estimated'}
        The transcript stamps only some lines, so this window is an estimate.
      {:else if open?.game.clock === 'time-of-day'}
        The transcript gives times of day, counted here from its first line, so this window is an estimate.
      {/if}
    </figcaption>
  {/if}
</figure>

<style>
  .filmstrip {
    min-width: 0;
  }
  .strip {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(4, auto);
    justify-content: start;
    gap: 2px;
    margin-bottom: 0.3rem;
    overflow-x: auto;
  }
  .name {
    position: sticky;
    left: 0;
    align-content: center;
    padding-right: 0.4rem;
    text-transform: capitalize;
    background: var(--panel);
  }
  canvas {
    display: block;
    width: 3.6rem;
    height: 3.6rem;
    background: var(--raised);
    border-radius: 3px;
  }
  .time {
    font-size: 0.75rem;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
</style>
