<script lang="ts">
  import { formatTime } from '../../game/clock';
  import { NO_VIDEO_REASONS } from '../../video/features';
  import { useLens } from '../state/lens.svelte';
  import Filmstrip from './Filmstrip.svelte';
  import SimilarMoments from './SimilarMoments.svelte';
  import VideoOffsets from './VideoOffsets.svelte';

  const lens = useLens();
  const open = $derived(lens.library.current);
  const utterance = $derived(open?.game.utterances[Math.max(0, lens.playback.index)]);
  const without = $derived.by(() => {
    const windows = open ? lens.video.windowsOf(open) : [];
    return Object.entries(NO_VIDEO_REASONS).flatMap(([missing, reason]) => {
      const has = (window: object): boolean => 'missing' in window && window.missing === missing;
      const first = windows.findIndex(has);
      return first < 0 ? [] : [{ reason, first, count: windows.filter(has).length }];
    });
  });
</script>

{#if open?.video && lens.video.info}
  <section class="panel stack" aria-label="What the video encoder saw">
    <div class="columns">
      <div class="stack seen">
        <h2>What the video encoder saw</h2>
        {#if utterance}<p class="line"><b>{utterance.speaker ?? ''}</b> {utterance.text}</p>{/if}
        <Filmstrip />
      </div>
      <div class="similar"><SimilarMoments {open} /></div>
    </div>
    {#if lens.video.info.truncated}
      <p class="small">The file is cut short at {formatTime(lens.video.info.duration)}.</p>
    {/if}
    {#each without as { reason, first, count } (reason)}
      <p class="row small">
        {count === 1 ? 'One utterance has no video:' : `${count} utterances have no video, each because`}
        {reason}.
        <button onclick={() => lens.playback.select(first)}>
          {count === 1 ? 'Show it' : 'Show the first'}
        </button>
      </p>
    {/each}
    {#if open.clock.timed}<VideoOffsets {open} />{/if}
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
    gap: 0.3rem;
    min-width: 0;
  }
  .similar {
    flex: 1 1 18rem;
    min-width: 0;
  }
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
