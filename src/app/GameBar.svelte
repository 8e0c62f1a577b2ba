<script lang="ts">
  import Parts from '../controls/Parts.svelte';
  import { MODE_NAMES, MODES, type Mode } from '../game/analysis';
  import { Library, Registry, Results, use } from '../session';
  import ModeNotes from './ModeNotes.svelte';

  const [library, results, models] = [use(Library), use(Results), use(Registry).all('model')];
  const game = $derived(library.current?.game);

  const MEANINGS: Record<Mode, string> = {
    base: 'Each utterance alone',
    context: 'With the utterances before it',
    video: 'With video',
    'context+video': 'With the utterances before it, and video',
  };
  const BACKEND_NAMES = { webgpu: 'WebGPU', wasm: 'wasm' };

  const running = $derived(
    models.flatMap(({ backend, options }) => (backend ? [{ ...backend, ...options }] : [])),
  );
  const backends = $derived.by(() => {
    const names = running.map(({ backend }) => BACKEND_NAMES[backend]);
    if (names.every((name) => name === names[0])) return names[0];
    return running.map(({ kind }, place) => `${names[place]} (${kind})`).join(', ');
  });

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
  <Parts place="badges" />

  <span class="gap"></span>
  <Parts place="besideModes" />
  <ModeNotes />
  <div class="modes" role="group" aria-label="Mode">
    {#each MODES as mode (mode)}
      <button
        aria-pressed={results.mode === mode}
        title={MEANINGS[mode]}
        disabled={!results.offers(mode)}
        onclick={() => (results.mode = mode)}
      >
        {MODE_NAMES[mode]}
      </button>
    {/each}
  </div>
  {#if backends}<span class="muted small" data-backend={running[0]?.backend}>
      Runs on {backends}
    </span>{/if}
</div>
<Parts place="warnings" />

<style>
  .bar {
    column-gap: 0.7rem;
  }
  h2,
  select {
    max-width: min(26rem, 100%);
    font-weight: 650;
  }
  h2 {
    font-size: 1.15rem;
  }
  select {
    padding-block: 0.1rem;
  }
  .gap {
    flex: 1;
  }
  .modes {
    display: flex;
  }
  .modes button {
    padding-block: 0.1rem;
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
