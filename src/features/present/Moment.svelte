<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { VotePanel, VoteState } from '../votes';
  import Caption from './Caption.svelte';
  import Recording from './Recording.svelte';
  import Slide from './Slide.svelte';

  /** The game at the playhead: its picture, its line and its votes. */
  interface Props {
    title?: string;
    /** The line to go to. Without one, the speaker moves the playhead. */
    line?: number;
    /** In place of the vote panel. */
    children?: Snippet;
  }

  let { title, line, children }: Props = $props();
  const [library, playback, votes] = [use(Library), use(Playback), use(VoteState)];
  const open = $derived(library.current);
</script>

<Slide {title}>
  {#if !title}<h1 class="visually-hidden">{open?.game.title}, line by line</h1>{/if}
  <div class={['columns moment', { seen: open?.video, voted: votes.reader }]}>
    <Recording {line} />
    <div class="stack words">
      <Caption />
      {#if open && !open.video && line === undefined}
        <div class="transport">
          <button onclick={() => playback.toggle()}>{playback.playing ? 'Pause' : 'Play'}</button>
          <input
            type="range"
            aria-label="Playhead"
            aria-valuetext={formatTime(playback.time)}
            max={Math.ceil(open.clock.duration)}
            value={playback.time}
            oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
          />
          {#if open.clock.timed}<span class="number muted">{formatTime(playback.time)}</span>{/if}
        </div>
      {/if}
    </div>
    {#if votes.reader}
      <div class="stack tight votes">
        {#if children}{@render children()}{:else}<VotePanel bare />{/if}
      </div>
    {/if}
  </div>
</Slide>

<style>
  div.columns.moment {
    --columns: minmax(0, 1fr);
    gap: 0.6rem 1.2rem;
  }
  div.moment.voted {
    --columns: minmax(0, 1fr) minmax(0, 1.15fr);
  }
  /* Wide enough for the names in the picture to be as large as a chart's. */
  div.moment.seen.voted {
    --columns: 31rem minmax(0, 1fr);
  }
  div.columns.moment.seen {
    grid-template-rows: minmax(0, 17.4rem) minmax(7rem, 1fr);
  }
  .seen .votes {
    grid-area: 1 / 2 / 3;
  }
  .words,
  .votes {
    min-width: 0;
    min-height: 0;
  }
  .moment:not(.seen) .words {
    padding-top: 4rem;
  }
  .votes > :global(.panel) {
    padding: 0;
    border: 0;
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
  input {
    flex: 1;
  }
  @media (orientation: portrait) {
    .moment:not(.seen) .words {
      padding-top: 0;
    }
    .words {
      min-height: auto;
    }
    .votes {
      height: 24rem;
    }
  }
</style>
