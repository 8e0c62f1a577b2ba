<script lang="ts">
  import { untrack } from 'svelte';
  import { formatTime } from '../../game/clock';
  import { convertCommand } from '../../video/errors';
  import DatasetVideoButton from '../games/DatasetVideoButton.svelte';
  import { useLens } from '../state/lens.svelte';

  const lens = useLens();
  const { library, playback } = lens;
  const file = $derived(library.video);
  const open = $derived(library.current);
  const awaited = $derived(open && lens.keeping.awaitedVideo(open));
  let picker = $state<HTMLInputElement>();
  let unplayable = $state.raw<File | null>(null);

  function show(element: HTMLVideoElement, video: File): () => void {
    const url = URL.createObjectURL(video);
    element.src = url;
    lens.video.playerTime = 0;
    const detach = untrack(() => playback.attach(element));
    return () => {
      detach();
      lens.notices.dismiss('video-player');
      // Without this a removed element keeps its decoder until it is collected.
      element.removeAttribute('src');
      element.load();
      URL.revokeObjectURL(url);
    };
  }

  function fail(element: HTMLVideoElement, video: File): void {
    if (!element.error) return;
    if (element.readyState === element.HAVE_NOTHING) {
      unplayable = video;
      return;
    }
    // Chromium's player, for one, cannot seek in H.264 with open GOPs, although WebCodecs can.
    playback.pause();
    lens.notices.show({
      key: 'video-player',
      level: 'warning',
      text: `This browser’s player failed at ${formatTime(element.currentTime)} in ${video.name}. This command makes a copy that it can play and seek in:`,
      command: convertCommand(video.name),
      action: { label: 'Play from the start', run: () => restart(element) },
    });
  }

  function restart(element: HTMLVideoElement): void {
    lens.notices.dismiss('video-player');
    element.load();
    playback.play();
  }

  function choose(input: HTMLInputElement): void {
    const [chosen] = input.files ?? [];
    if (chosen && open) open.video = chosen;
    else if (chosen) library.waitingVideo = chosen;
    input.value = '';
  }
</script>

<section class={['panel player', { showing: file && file !== unplayable }]} aria-label="Video">
  {#if file && file !== unplayable}
    {#key file}
      <video
        controls
        playsinline
        aria-label={file.name}
        onerror={({ currentTarget }) => fail(currentTarget as HTMLVideoElement, file)}
        ontimeupdate={({ currentTarget }) => (lens.video.playerTime = currentTarget.currentTime)}
        {@attach (element) => show(element, file)}
      ></video>
    {/key}
  {:else}
    <div class="invitation stack">
      <svg viewBox="0 0 48 32" aria-hidden="true">
        <rect x="1" y="1" width="46" height="30" rx="4" />
        <path d="M20 10v12l10-6z" />
      </svg>
      {#if file}
        <p>This browser cannot play {file.name}.</p>
      {:else if awaited}
        <p>This game had the video {awaited}. Drop it on the page again.</p>
      {:else}
        <p>Drop the game’s video anywhere on the page.</p>
      {/if}
      <p class="muted small">It stays on this computer.</p>
      <button onclick={() => picker?.click()}>{file ? 'Choose another video' : 'Add a video'}</button>
      {#if !file}<DatasetVideoButton />{/if}
      <input
        bind:this={picker}
        type="file"
        accept="video/*,.mkv"
        hidden
        onchange={({ currentTarget }) => choose(currentTarget)}
      />
    </div>
    {#if open}
      <div class="transport">
        <button class="primary" onclick={() => playback.toggle()}>
          {playback.playing ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Playhead"
          aria-valuetext={formatTime(playback.time)}
          max={Math.ceil(open.clock.duration)}
          value={playback.time}
          oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        />
        {#if open.clock.timed}
          <span class="number small">{formatTime(playback.time)} / {formatTime(open.clock.duration)}</span>
        {/if}
      </div>
    {/if}
  {/if}
</section>

<style>
  .player {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    height: 100%;
    overflow: hidden;
  }
  .showing {
    padding: 0;
    background: #000;
  }
  video {
    flex: 1;
    width: 100%;
    min-height: 0;
    outline-offset: -2px;
  }
  .invitation {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    padding: var(--gap);
    text-align: center;
    overflow-wrap: anywhere;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
  svg {
    width: 3.5rem;
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .transport {
    display: flex;
    align-items: center;
    gap: var(--gap);
    white-space: nowrap;
  }
  .transport button {
    min-width: 4.5rem;
  }
  .transport input {
    flex: 1;
    min-width: 0;
  }
</style>
