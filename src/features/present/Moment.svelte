<script lang="ts">
  import type { Snippet } from 'svelte';
  import Transport from '../../controls/Transport.svelte';
  import { Library, use } from '../../session';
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
  const [library, votes] = [use(Library), use(VoteState)];
  const open = $derived(library.current);
</script>

<Slide {title}>
  {#if !title}<h1 class="visually-hidden">{open?.game.title}, line by line</h1>{/if}
  <div class={['columns moment', { seen: open?.video, voted: votes.reader }]}>
    <Recording {line} />
    <div class="stack words">
      <Caption />
      {#if open && !open.video && line === undefined}<Transport clock={open.clock} />{/if}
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
