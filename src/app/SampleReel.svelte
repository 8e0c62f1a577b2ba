<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { colourOfName } from '../charts/palette';
  import MovePhrases from '../controls/MovePhrases.svelte';
  import StrategyChip from '../controls/StrategyChip.svelte';
  import { Intake } from '../features/intake';
  import type { AnalysedGame, Analysis } from '../game/analysis';
  import { isAbort } from '../game/errors';
  import { SAMPLE_RECORDING } from '../game/recording';
  import { NO_STRATEGY } from '../game/strategy';
  import { Scheduler, use } from '../session';

  /** A visit that opens something within this time fetches none of the video. */
  const IDLE_MILLISECONDS = 1500;
  /** Only the opening plays, so that a page left on the projector does not give the ending away. */
  const OPENING_SECONDS = 59.8;

  const [intake, scheduler] = [use(Intake), use(Scheduler)];
  const { connection } = navigator as Navigator & { connection?: { saveData?: boolean } };
  let mayStartAlone = $state(!connection?.saveData && location.hash.length <= 1);
  let reel = $state<'poster' | 'playing' | 'paused' | 'failed'>('poster');
  let visibilityState = $state(document.visibilityState);
  let game = $state.raw<AnalysedGame>();
  let time = $state(0);

  const begun = $derived(reel === 'playing' || reel === 'paused');
  const line = $derived(game?.utterances.findLast(({ start }, place) => place === 0 || (start ?? 0) <= time));
  const speaker = $derived(game?.players.find(({ name }) => name === line?.speaker));
  const colour = $derived(colourOfName(game?.players ?? [], speaker?.name ?? null));

  function play(): void {
    [reel, mayStartAlone] = ['playing', false];
    if (game) return;
    fetch('sample/analysed.json')
      .then((response) => response.json() as Promise<Analysis>)
      .then(
        ({ games }) => (game = games[0]),
        () => (reel = 'failed'),
      );
  }

  $effect(() => {
    if (!mayStartAlone || prefersReducedMotion.current) return;
    if (scheduler.status !== 'idle' || visibilityState !== 'visible') return;
    const timer = setTimeout(play, IDLE_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  function stream(video: HTMLVideoElement): () => void {
    video.src = SAMPLE_RECORDING.origin.address;
    $effect(() => {
      if (reel !== 'playing' || visibilityState !== 'visible' || intake.lane.busy) return video.pause();
      // A phone that saves power refuses to play unasked.
      video.play().catch((error: unknown) => isAbort(error) || video.error || (reel = 'paused'));
    });
    // A video that is merely removed goes on downloading.
    return () => {
      video.removeAttribute('src');
      video.load();
    };
  }

  function follow({ currentTarget: video }: { currentTarget: HTMLVideoElement }): void {
    if (video.currentTime >= OPENING_SECONDS) video.currentTime = 0;
    time = video.currentTime;
  }
</script>

<svelte:document bind:visibilityState />
<!-- Someone who is choosing a file has not opened it yet, but is not idle either. -->
<svelte:window onclick={() => (mayStartAlone = false)} ondragenter={() => (mayStartAlone = false)} />

<figure class="panel">
  <div class="picture">
    <img src="sample/poster.jpg" width="960" height="540" alt="Five drawn players around a table" />
    {#if begun}
      <video
        muted
        playsinline
        aria-label="The opening of the sample game"
        ontimeupdate={follow}
        onerror={() => (reel = 'failed')}
        {@attach stream}
      ></video>
      {#if speaker?.mark}
        {const { x, y, width, height } = $derived(speaker.mark)}
        <b
          class="tag small"
          aria-hidden="true"
          style:color={colour}
          style:left="{100 * (x + width / 2)}%"
          style:top="{100 * (y + height)}%"
        >
          {speaker.name}
        </b>
      {/if}
    {/if}
    <button
      aria-label="{reel === 'playing' ? 'Pause' : 'Play'} the sample"
      onclick={() => (reel === 'playing' ? (reel = 'paused') : play())}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={reel === 'playing' ? 'M2 1h3v10H2zM7 1h3v10H7z' : 'M3 1l8 5-8 5z'} />
      </svg>
    </button>
  </div>
  <figcaption class="stack tight">
    {#if begun && line}
      <p class="said">
        <b style:color={colour}>{line.speaker}</b>
        {line.text}
      </p>
      <p class="row tight">
        {#each line.strategies as strategy (strategy)}
          <StrategyChip {strategy} />
        {:else}
          <span class="muted">{NO_STRATEGY}</span>
        {/each}
        <MovePhrases heard={line.moves} />
      </p>
    {:else if reel === 'failed'}
      <p class="problem" role="status">
        The sample could not be played. Check the connection, and try again.
      </p>
    {:else}
      <p class="muted">As the sample plays, each line appears here with what the model makes of it.</p>
    {/if}
    <p class="muted small note">
      Model-labelled. The game is staged: scripted, drawn and synthetically voiced.
    </p>
  </figcaption>
</figure>

<style>
  figure {
    padding: 0;
    overflow: hidden;
  }
  .picture {
    position: relative;
  }
  img,
  video {
    display: block;
    width: 100%;
    height: auto;
  }
  video {
    position: absolute;
    inset: 0;
    height: 100%;
  }
  .tag {
    position: absolute;
    translate: -50% -50%;
    padding: 0 0.6em;
    background: var(--panel);
    border-radius: 1em;
  }
  button {
    position: absolute;
    inset: 0.6rem 0.6rem auto auto;
    display: grid;
    padding: 0.7rem;
    background: var(--panel);
    border-radius: 50%;
  }
  svg {
    width: 1rem;
    fill: currentColor;
  }
  /* Room for the longest line, so that nothing moves as the lines change. */
  figcaption {
    min-height: 7.4rem;
    padding: 0.6rem 0.8rem;
  }
  .said {
    font-size: 1.1rem;
  }
  .note {
    margin-top: auto;
  }
  @media (width < 1100px) {
    figcaption {
      min-height: 10.5rem;
    }
  }
</style>
