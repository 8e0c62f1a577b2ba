<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChartTable } from '../charts/chart-table';
  import type { Legend } from '../charts/legends';
  import { LensError, messageOf } from '../game/errors';
  import { Library, Notices, use } from '../session';
  import Dialog from './Dialog.svelte';
  import InTurn from './InTurn.svelte';
  import { leastFontIn } from './least-font';
  import NumbersTable from './NumbersTable.svelte';
  import { saveFile } from './save-file';

  interface Props {
    title: string;
    /** Called only while the table is open. */
    table: () => ChartTable;
    /** Holds the chart's `<svg>`. It is given the room that there is, in pixels, once that is known. */
    children: Snippet<[{ width: number; height: number; fontSize: number; leastFont: number }]>;
    /** Under the chart in a saved file: what the `<svg>` does not explain itself. */
    legend?: Legend;
    /** Under the title in a saved file: what the chart is about. The open game's title unless given. */
    subject?: string;
    /** After the game's title in a saved file, if the chart follows the playhead. */
    moment?: string;
    /** Beside the title. */
    controls?: Snippet;
    /** Take the parent's height, and give the chart what the title leaves of it. */
    fill?: boolean;
    /** Without the tools that save it or show its table. */
    bare?: boolean;
    /** Of the title's heading. */
    level?: 2 | 3;
  }

  let {
    title,
    table,
    children,
    legend,
    subject,
    moment,
    controls,
    fill = false,
    bare = false,
    level = 2,
  }: Props = $props();
  const [library, notices] = [use(Library), use(Notices)];
  let body = $state<HTMLElement>();
  // Unlike `clientWidth`, this is bound without forcing a layout.
  let room = $state.raw<DOMRectReadOnly>();
  const width = $derived(Math.round(room?.width ?? 0));
  const height = $derived(Math.round(room?.height ?? 0));
  let [showingTools, showingTable] = $state([false, false]);
  // The font grows with the window, so it is read again whenever the room changes.
  const fontSize = $derived(body && width + height > 0 ? parseFloat(getComputedStyle(body).fontSize) : 0);
  const leastFont = $derived(body && fontSize ? leastFontIn(body) : 0);

  async function save(extension: 'svg' | 'png'): Promise<void> {
    const chart = body?.querySelector('svg');
    try {
      if (!chart) throw new LensError('it shows nothing yet.');
      const { chartFile } = await import('./save-chart');
      const game = library.current?.game;
      const ofGame = game && [game.title, game.staged && ' (a staged game)', moment && `, ${moment}`];
      const captions = { title, subject: subject ?? ofGame?.filter(Boolean).join(''), legend };
      saveFile(title, extension, await chartFile(chart, captions, extension));
    } catch (error) {
      const text = `“${title}” could not be saved: ${messageOf(error)}`;
      notices.show('chart', 'error', text);
    }
  }
</script>

<div class={['frame', { fill }]}>
  <div class="row head">
    <svelte:element this={`h${level}`}>{title}</svelte:element>
    {@render controls?.()}
    {#if !bare}
      <span class="chart-tools muted">
        <button
          class="quiet"
          aria-label="Save or read as a table: {title}"
          title="Save, or read as a table"
          aria-expanded={showingTools}
          onclick={() => (showingTools = !showingTools)}
        >
          ⋯
        </button>
        {#if showingTools}
          <span class="panel choices">
            <button class="quiet" aria-label="Table: {title}" onclick={() => (showingTable = true)}>
              Table
            </button>
            <button class="quiet" aria-label="Save as SVG: {title}" onclick={() => save('svg')}>SVG</button>
            <button class="quiet" aria-label="Save as PNG: {title}" onclick={() => save('png')}>PNG</button>
          </span>
        {/if}
      </span>
    {/if}
  </div>
  <div class="body" bind:this={body} bind:contentRect={room}>
    <InTurn>
      {#if width > 0}{@render children({ width, height, fontSize, leastFont })}{/if}
    </InTurn>
  </div>
</div>

{#if showingTable}
  <Dialog {title} onclose={() => (showingTable = false)}>
    <NumbersTable caption="The numbers of “{title}”" table={table()} />
  </Dialog>
{/if}

<style>
  .frame {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .head {
    gap: 0.1rem 0.5rem;
  }
  .chart-tools {
    position: relative;
    display: flex;
    margin-inline-start: auto;
  }
  .chart-tools button {
    min-width: 24px;
    padding: 0 0.35rem;
    font-size: 0.85rem;
  }
  .choices {
    position: absolute;
    inset: 100% 0 auto auto;
    z-index: 4;
    display: flex;
    padding: 0.15rem;
    color: var(--ink);
    box-shadow: 0 0.2rem 0.6rem #0003;
  }
  .body {
    position: relative;
    background: var(--panel);
  }
  .body :global(svg) {
    display: block;
    max-width: 100%;
  }
  .fill {
    flex: 1;
    height: 100%;
    min-height: 0;
  }
  .fill > .body {
    flex: 1;
    min-height: 0;
    /* The chart follows the box's size, and must not in turn change it. */
    contain: size;
  }
</style>
