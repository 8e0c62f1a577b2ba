<script lang="ts">
  import Parts from '../../controls/Parts.svelte';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { NO_VIDEO_REASONS } from '../../video/features';
  import Filmstrip from './Filmstrip.svelte';
  import MotionLane from './MotionLane.svelte';
  import SimilarMoments from './SimilarMoments.svelte';
  import { VideoStage } from './video-stage.svelte';
  import WatchOffer from './WatchOffer.svelte';

  const [library, playback, video] = [use(Library), use(Playback), use(VideoStage)];
  const open = $derived(library.current);
  const utterance = $derived(open?.game.utterances[Math.max(0, playback.index)]);
  const without = $derived.by(() => {
    const windows = open ? video.windowsOf(open) : [];
    return Object.entries(NO_VIDEO_REASONS).flatMap(([missing, reason]) => {
      const has = (window: object): boolean => 'missing' in window && window.missing === missing;
      const first = windows.findIndex(has);
      return first < 0 ? [] : [{ reason, first, count: windows.filter(has).length }];
    });
  });
</script>

{#if open && video.stage.waits(open)}
  <WatchOffer />
{:else if open?.video}
  <section class="stack" aria-label="What the video encoder saw">
    <div class="columns">
      <div class="stack tight seen">
        <h3 class="visually-hidden">What the video encoder saw</h3>
        {#if utterance}<p class="one-line small"><b>{utterance.speaker ?? ''}</b> {utterance.text}</p>{/if}
        <div class="columns">
          <div class="seen"><Filmstrip /></div>
          <Parts place="besideFrames" />
        </div>
      </div>
      <div class="similar"><SimilarMoments {open} /></div>
    </div>
    {#if open.video.info.truncated}
      <p class="small">The file is cut short at {formatTime(open.video.info.duration)}.</p>
    {/if}
    {#each without as { reason, first, count } (reason)}
      <p class="row small">
        {count === 1 ? 'One utterance has no video:' : `${count} utterances have no video, each because`}
        {reason}.
        <button onclick={() => playback.select(first)}>
          {count === 1 ? 'Show it' : 'Show the first'}
        </button>
      </p>
    {/each}
    <MotionLane />
  </section>
{/if}

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) 1.2rem;
  }
  .seen {
    flex: 2 1 26rem;
    min-width: 0;
  }
  .similar {
    flex: 1 1 18rem;
    min-width: 0;
  }
</style>
