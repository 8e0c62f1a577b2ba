<script lang="ts">
  import { MODE_NAMES, MODES, type Mode } from '../../game/analysis';
  import { isPlainlyNotEnglish, NOT_ENGLISH } from '../../strategy/language';
  import TrainingDataBadge from '../games/TrainingDataBadge.svelte';
  import ReadingNote from '../intake/ReadingNote.svelte';
  import { useLens } from '../state/lens.svelte';

  const lens = useLens();
  const { library, results } = lens;
  const game = $derived(library.current?.game);

  const MEANINGS: Record<Mode, string> = {
    base: 'Each utterance alone',
    context: 'With the utterances before it',
    video: 'With video',
    'context+video': 'With the utterances before it, and video',
  };
  const BACKEND_NAMES = { webgpu: 'WebGPU', wasm: 'wasm' };

  const backends = $derived.by(() => {
    const [text, video] = [lens.text.backend, lens.video.backend].map(
      (one) => one && BACKEND_NAMES[one.backend],
    );
    return text && video && text !== video ? `${text} (text), ${video} (video)` : (text ?? video);
  });
  const notEnglish = $derived(game && isPlainlyNotEnglish(game.utterances.map(({ text }) => text)));

  function close(): void {
    if (library.current) library.close(library.current);
  }
</script>

<div class="bar row">
  {#if library.games.length > 1}
    <select
      aria-label="Game"
      value={library.current?.key}
      onchange={({ currentTarget }) => (library.current = library.games[currentTarget.selectedIndex] ?? null)}
    >
      {#each library.games as open (open.key)}<option value={open.key}>{open.game.title}</option>{/each}
    </select>
  {:else}
    <h2 title={game?.title}>{game?.title}</h2>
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
  <TrainingDataBadge />
  <ReadingNote />

  <span class="gap"></span>
  {#if !lens.fusion.hasHead}
    <p class="muted small">
      Labels come from text alone.
      <button class="link" onclick={() => (lens.view = 'fusion')}>Train a video head</button>
    </p>
  {/if}
  <div class="modes" role="group" aria-label="Mode">
    {#each MODES as mode (mode)}
      <button
        aria-pressed={results.mode === mode}
        title={MEANINGS[mode]}
        disabled={mode.includes('video') && !lens.fusion.hasHead}
        onclick={() => (results.mode = mode)}
      >
        {MODE_NAMES[mode]}
      </button>
    {/each}
  </div>
  {#if backends}<span class="muted small" data-backend={lens.text.backend?.backend}>
      Runs on {backends}
    </span>{/if}
</div>
{#if notEnglish}<p class="panel language" role="status">This transcript {NOT_ENGLISH}</p>{/if}

<style>
  .bar {
    column-gap: 0.7rem;
  }
  h2,
  select {
    max-width: min(26rem, 100%);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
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
  .badge {
    padding: 0 0.5rem;
    color: var(--warning);
    border: 1px solid;
    border-radius: 1rem;
  }
  .link {
    padding: 0;
    color: var(--accent);
    background: none;
    border: 0;
    text-decoration: underline;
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
  .language {
    color: var(--warning);
  }
</style>
