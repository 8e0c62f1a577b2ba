<script lang="ts">
  import { untrack } from 'svelte';
  import FileButton from '../../controls/FileButton.svelte';
  import Parts from '../../controls/Parts.svelte';
  import Transport from '../../controls/Transport.svelte';
  import { formatTime } from '../../game/clock';
  import { isSameRecording } from '../../game/recording';
  import { convertCommand } from '../../media/errors';
  import { Library, Notices, Playback, Recordings, use, type Playable, type Stream } from '../../session';
  import { DatasetVideoButton } from '../dataset';
  import { Intake } from '../intake';
  import { VideoStage } from './video-stage.svelte';

  const [intake, library, notices] = [use(Intake), use(Library), use(Notices)];
  const [playback, recordings, video] = [use(Playback), use(Recordings), use(VideoStage)];
  let before: Playable | null = null;
  /** A stream that is playing gives way to its downloaded file only at the next pause. */
  const shown = $derived.by(() => {
    const goesOn = before && !before.file && playback.playing && isSameRecording(before, recordings.shown);
    return (before = goesOn ? before : recordings.shown);
  });
  const soundOnly = $derived(shown?.info.soundOnly);
  const open = $derived(library.current);
  let unplayable = $state.raw<Playable | null>(null);

  function show(element: HTMLVideoElement, played: Playable): () => void {
    const url = played.file ? URL.createObjectURL(played.file) : played.url;
    // No cookies go to another host, and a cross-origin isolated page may play from it.
    if (!played.file) element.crossOrigin = 'anonymous';
    element.src = url;
    video.playerTime = 0;
    video.pictureSize = null;
    const detach = untrack(() => playback.attach(element));
    return () => {
      detach();
      notices.dismiss('video-player');
      // Without this a removed element keeps its decoder until it is collected.
      element.removeAttribute('src');
      element.load();
      URL.revokeObjectURL(url);
    };
  }

  function measure({ videoWidth: width, videoHeight: height }: HTMLVideoElement): void {
    if (width > 0) video.pictureSize = { width, height };
  }

  function fail(element: HTMLVideoElement, played: Playable): void {
    if (!element.error) return;
    if (!played.file) return offerDownload(played);
    if (element.readyState === element.HAVE_NOTHING) {
      unplayable = played;
      return;
    }
    // Chromium's player, for one, cannot seek in H.264 with open GOPs, although WebCodecs can.
    playback.pause();
    notices.show(
      'video-player',
      'warning',
      `This browser’s player failed at ${formatTime(element.currentTime)} in ${played.name}. This command makes a copy that it can play and seek in:`,
      {
        command: convertCommand(played.name),
        action: { label: 'Play from the start', run: () => restart(element) },
      },
    );
  }

  function offerDownload(stream: Stream): void {
    playback.pause();
    const run = (): Promise<void> =>
      intake.lane.run({
        label: 'Downloading',
        resumable: true,
        work: (job) => recordings.whole(stream, job),
      });
    const text = `${stream.name} stopped coming from its host.`;
    notices.show('video-player', 'warning', text, { action: { label: 'Download it whole', run } });
  }

  function restart(element: HTMLVideoElement): void {
    notices.dismiss('video-player');
    element.load();
    playback.play();
  }
</script>

<section
  class={['panel stack tight player', { 'with-picture': shown && shown !== unplayable && !soundOnly }]}
  aria-label="Video"
>
  {#if shown && shown !== unplayable}
    {#if soundOnly}<p class="one-line small muted" title={shown.name}>Sound alone: {shown.name}</p>{/if}
    {#key shown}
      <video
        controls
        playsinline
        aria-label={shown.name}
        onerror={({ currentTarget }) => fail(currentTarget as HTMLVideoElement, shown)}
        ontimeupdate={({ currentTarget }) => (video.playerTime = currentTarget.currentTime)}
        onresize={({ currentTarget }) => measure(currentTarget as HTMLVideoElement)}
        {@attach (element) => show(element, shown)}
      ></video>
    {/key}
    <Parts place="overVideo" />
  {:else}
    <div class="row spread small invitation">
      {#if shown}
        <p>This browser cannot play {shown.name}.</p>
      {:else if open?.awaited?.origin.kind === 'address'}
        <p>This game’s video, {open.awaited.name}, is not open yet.</p>
      {:else if open?.awaited?.origin.kind === 'microphone'}
        <p>This game’s sound comes from the microphone.</p>
      {:else if open?.awaited}
        <p>This game had the recording {open.awaited.name}. Drop it on the page again.</p>
      {:else}
        <p>No recording. Drop one on the page.</p>
      {/if}
      <FileButton accept="video/*,audio/*,.mkv" onchoose={([chosen]) => intake.openVideo(chosen, open)}>
        {shown ? 'Choose another video' : 'Add a video'}
      </FileButton>
      {#if !shown}<DatasetVideoButton />{/if}
    </div>
    {#if open}<Transport clock={open.clock} />{/if}
  {/if}
</section>

<style>
  .player {
    position: relative;
    padding: 0.35rem 0.4rem;
    overflow: hidden;
  }
  .with-picture {
    flex: 1;
    height: 100%;
    min-height: 0;
    padding: 0;
    background: #000;
  }
  video {
    width: 100%;
    height: 3.2rem;
    outline-offset: -2px;
  }
  .with-picture video {
    flex: 1;
    min-height: 0;
  }
  .invitation p {
    flex: 1 1 9rem;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .player :global(button) {
    padding-block: 0.05rem;
  }
</style>
