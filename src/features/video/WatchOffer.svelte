<script lang="ts">
  import { Library, Settings, use } from '../../session';
  import { downloadCost } from './download-cost';
  import { VideoStage } from './video-stage.svelte';

  const [library, settings, video] = [use(Library), use(Settings), use(VideoStage)];
  const open = $derived(library.current);
</script>

{#if open && video.stage.waits(open)}
  <p class="row small">
    <button onclick={() => video.stage.ask(open)}>Analyse the video</button>
    <span class="muted">
      It shows each line’s frames, the motion and similar moments.
      {#await downloadCost(open, settings, { video }) then cost}{cost}{/await}
    </span>
  </p>
{/if}
