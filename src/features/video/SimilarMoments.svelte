<script lang="ts">
  import { formatTime } from '../../game/clock';
  import { Playback, use, type OpenGame } from '../../session';
  import { hasFeatures } from '../../video/features';
  import { similarMoments, type SimilarMoment } from '../../video/similarity';
  import { drawn, Pictures } from './pictures.svelte';
  import { VideoStage } from './video-stage.svelte';

  const MOST_MOMENTS = 4;
  const THUMBNAIL_SIDE = 96;

  let { open }: { open: OpenGame } = $props();
  const [playback, video] = [use(Playback), use(VideoStage)];
  const chosen = $derived(Math.max(0, playback.index));
  const videos = $derived(video.featuresOf(open));
  const busy = $derived(video.stage.lane.busy);
  const middleOf = ({ window }: SimilarMoment): number => (window.start + window.end) / 2;
  // Each thumbnail costs a stretch of decoding, which playback and the encoder need more.
  const pictures: Pictures = new Pictures(video, () => ({
    times: playback.playing || busy ? [] : moments.map(middleOf),
    side: THUMBNAIL_SIDE,
  }));
  const moments: SimilarMoment[] = $derived(
    pictures.visible ? similarMoments(videos, video.windowsOf(open), chosen, MOST_MOMENTS) : [],
  );
</script>

<div class="stack" {@attach pictures.watch}>
  <h3>Moments that look like this one</h3>
  {#if moments.length}
    <ol aria-label="Similar moments">
      {#each moments as moment, place (place)}
        {const utterance = $derived(open.game.utterances[moment.index])}
        <li>
          <button class="quiet" onclick={() => playback.select(moment.index)}>
            <canvas aria-hidden="true" {@attach drawn(pictures.at(middleOf(moment)))}></canvas>
            <span class="words">
              <span class="small one-line">
                <b>{utterance?.speaker ?? 'Unknown speaker'}</b>
                <span class="muted">
                  {formatTime(moment.window.start)} · similarity {moment.similarity.toFixed(2)}
                </span>
              </span>
              <span class="one-line">{utterance?.text}</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {:else if busy}
    <p class="muted">They appear as the video is watched.</p>
  {:else if pictures.visible}
    <p class="muted">
      {hasFeatures(videos[chosen]) ? 'No other moment does.' : 'There is no video to compare.'}
    </p>
  {/if}
</div>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--gap);
    width: 100%;
    padding: 0.2rem;
    text-align: start;
  }
  canvas {
    flex: none;
    width: 6rem;
    height: 3.4rem;
    object-fit: contain;
    background: var(--raised);
    border-radius: 3px;
  }
  .words {
    display: grid;
  }
</style>
