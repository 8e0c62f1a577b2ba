<script lang="ts">
  import { untrack } from 'svelte';
  import Lazy from '../controls/Lazy.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import { Registry, use, type Slot } from '../session';

  /** The parts of one place, taking turns in it. */
  interface Props {
    place: Slot;
    label: string;
    /** The place that has the whole width of the screen, if one has. */
    wide: Slot | null;
  }

  let { place, label, wide = $bindable() }: Props = $props();
  const registry = use(Registry);
  const panel = $props.id();
  const parts = $derived(registry.partsIn(place).filter(({ tab }) => !tab?.when || tab.when()));
  /** Latest first, so that when a tab goes, the one before it comes back. */
  let visited = $state.raw<string[]>([]);
  const titles = $derived(parts.flatMap(({ tab }) => tab?.title ?? []));
  const chosen = $derived(visited.find((title) => titles.includes(title)) ?? titles[0]);
  const shown = $derived(parts.find(({ tab }) => tab?.title === chosen));

  function choose(title: string | undefined): void {
    if (title) visited = [title, ...visited.filter((other) => other !== title)];
  }

  $effect.pre(() => {
    for (const { tab } of registry.partsIn(place)) if (tab?.opensFor?.()) untrack(() => choose(tab.title));
  });
</script>

<div class="panel tabbed">
  <div class="head small">
    <Tabs {label} {titles} {panel} bind:chosen={() => chosen, choose} />
    <button
      class="quiet muted widen"
      aria-label="Widen: {label}"
      title={wide === place ? 'Back to its place' : 'Widen'}
      aria-pressed={wide === place}
      onclick={() => (wide = wide === place ? null : place)}
    >
      ↔
    </button>
  </div>
  <div class="shown" id={panel} role="tabpanel" aria-label={chosen} tabindex="0">
    {#if shown}{#key shown}<Lazy {...shown} />{/key}{/if}
  </div>
</div>

<style>
  .tabbed {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: 100%;
    padding: 0.25rem 0 0.3rem;
  }
  .head {
    display: flex;
    align-items: start;
    justify-content: space-between;
    /* Leaves room for a chart's tools. */
    gap: 1.7rem;
    padding-inline: 0.3rem;
  }
  .widen {
    min-width: 24px;
    padding: 0;
  }
  .shown {
    flex: 1;
    min-height: 0;
    padding-inline: var(--gap);
    overflow-y: auto;
    outline-offset: -2px;
  }
  /* The tab has said it. */
  .shown :global(h2:not(dialog *)) {
    display: none;
  }
  .shown :global(h2 ~ .chart-tools) {
    position: absolute;
    top: 0.25rem;
    right: calc(0.3rem + 24px);
  }
  @media (width < 1050px), (height < 480px) {
    .widen {
      visibility: hidden;
    }
  }
</style>
