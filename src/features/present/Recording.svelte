<script lang="ts">
  import { untrack } from 'svelte';
  import { Library, Playback, use } from '../../session';
  import { VideoPlayer } from '../video';

  /** The game's picture. Sound alone is heard and takes no room. Given a line, it goes there and plays just that. */
  let { line }: { line?: number } = $props();
  const [library, playback] = [use(Library), use(Playback)];
  const recording = $derived(library.current?.recording);
  // So that the line plays once, however often its number is worked out again.
  const wanted = $derived(line);

  $effect(() => {
    const index = wanted;
    if (index !== undefined) untrack(() => (recording ? playback.playLine(index) : playback.select(index)));
  });
</script>

{#if recording}
  <div class={['picture', { guided: line !== undefined }]} hidden={recording.info.soundOnly}>
    <VideoPlayer />
  </div>
{/if}

<style>
  .picture {
    min-height: 0;
  }
  /* The tour does the playing, and controls would only cover the faces. */
  .guided :global(video::-webkit-media-controls),
  .guided :global(button) {
    display: none;
  }
  @media (orientation: portrait) {
    .picture {
      aspect-ratio: 16 / 9;
    }
  }
</style>
