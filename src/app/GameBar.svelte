<script lang="ts">
  import Parts from '../controls/Parts.svelte';
  import { MODE_NAMES, MODE_WORDS, MODES, type Mode } from '../game/analysis';
  import { Library, Results, use } from '../session';
  import ModeNotes from './ModeNotes.svelte';

  /** With pages, there is room for the title alone until the tools are asked for. */
  let { hasPages, showingTools = $bindable() }: { hasPages: boolean; showingTools: boolean } = $props();
  const [library, results] = [use(Library), use(Results)];
  const game = $derived(library.current?.game);

  const MEANINGS: Record<Mode, string> = {
    base: 'Each utterance alone',
    context: 'With the utterances before it',
    video: 'With video',
    'context+video': 'With the utterances before it, and video',
  };

  function close(): void {
    if (library.current) library.close(library.current);
  }
</script>

<div class="bar row">
  {#if library.games.length > 1}
    <select
      class="one-line"
      aria-label="Game"
      value={library.current?.key}
      onchange={({ currentTarget }) => (library.current = library.games[currentTarget.selectedIndex] ?? null)}
    >
      {#each library.games as open (open.key)}<option value={open.key}>
          {library.labels.get(open)}
        </option>{/each}
    </select>
  {:else}
    <h2 class="one-line" title={game?.title}>{game?.title}</h2>
  {/if}
  <button
    class="quiet small"
    title="Close this game. It stays stored."
    aria-label="Close this game"
    onclick={close}
  >
    ✕
  </button>
  {#if game?.staged}<span class="badge small" title="Scripted, drawn and synthetically voiced">
      Staged game
    </span>{/if}
  {#if hasPages}
    <button class="small more" aria-expanded={showingTools} onclick={() => (showingTools = !showingTools)}>
      Tools
    </button>
  {/if}
  <div class={['rest', { folded: hasPages && !showingTools }]}>
    <Parts place="badges" />
    <span class="gap"></span>
    <Parts place="besideModes" />
    <ModeNotes />
    <div class="modes small" role="group" aria-label="Mode">
      {#each MODES as mode (mode)}
        <button
          aria-pressed={results.mode === mode}
          title={MEANINGS[mode]}
          disabled={!results.offers(mode)}
          onclick={() => (results.mode = mode)}
        >
          {MODE_WORDS[mode]} <span class="code">{MODE_NAMES[mode]}</span>
        </button>
      {/each}
    </div>
  </div>
</div>
<Parts place="warnings" />

<style>
  .bar {
    gap: 0.2rem 0.55rem;
  }
  h2,
  select {
    max-width: min(26rem, 100%);
    font-weight: 650;
  }
  h2 {
    font-size: 1.1rem;
  }
  select {
    padding-block: 0.1rem;
  }
  .rest {
    display: contents;
  }
  .more + .rest:not(.folded) {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    align-items: center;
    gap: inherit;
  }
  .folded {
    display: none;
  }
  .more {
    margin-inline-start: auto;
    padding-block: 0.1rem;
  }
  .code {
    font-size: 0.85em;
    white-space: nowrap;
  }
  button:not([aria-pressed='true']) .code {
    color: var(--muted);
  }
  .bar:has(.more) > :is(h2, select) {
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
    font-size: 1rem;
  }
  .gap {
    flex: 1;
  }
  .modes {
    display: flex;
  }
  .modes button {
    padding: 0.1rem 0.45rem;
  }
  .modes button:not(:first-child) {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  .modes button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
