<script lang="ts">
  import { tick } from 'svelte';
  import { messageOf } from '../../game/errors';
  import { useLens } from '../state/lens.svelte';
  import DatasetClips from './DatasetClips.svelte';
  import HeadList from './HeadList.svelte';
  import HeadScores from './HeadScores.svelte';
  import OwnGames from './OwnGames.svelte';
  import { training } from './training.svelte';

  const SOURCES = [
    ['own', 'My games'],
    ['dataset', 'The public dataset'],
  ] as const;

  const lens = useLens();
  const { fusion } = lens;
  const { halted } = $derived(training);
  const running = $derived(training.progress !== null);
  const hasEntries = $derived(fusion.entries.length > 0);
  let run: HTMLElement | undefined;
  let loadFault = $state<string | null>(null);

  $effect(() => {
    // Only the models themselves can say which heads fit.
    if (hasEntries) fusion.presentBinding().catch((error: unknown) => (loadFault = messageOf(error)));
  });

  $effect(() => {
    // The button that started the run is disabled now, and would drop the focus.
    if (running) void tick().then(() => run?.querySelector('button')?.focus());
  });

  function showInGame(): void {
    lens.results.mode = 'context+video';
    lens.view = 'game';
  }
</script>

<div class="view">
  <header>
    <h2>Teach it to watch</h2>
    <p class="muted">
      A fusion head corrects the text model from the video. What a gesture looks like depends on the room and
      the camera, so a head is trained here, on games like yours. Nothing leaves this machine.
    </p>
  </header>

  <div class="stack">
    <section class="panel stack" aria-labelledby="fusion-games">
      <fieldset class="stack" disabled={running}>
        <div class="row">
          <h3 id="fusion-games">Games to learn from</h3>
          {#each SOURCES as [source, name] (source)}
            <button aria-pressed={training.source === source} onclick={() => (training.source = source)}>
              {name}
            </button>
          {/each}
        </div>
        {#if training.source === 'own'}<OwnGames />{:else}<DatasetClips />{/if}
      </fieldset>

      <div class="stack run" bind:this={run}>
        {#if training.progress}
          <div class="row">
            <progress aria-label="Training" value={training.progress.fraction}></progress>
            <button onclick={() => training.cancel()}>Cancel training</button>
          </div>
          <p class="small">{training.progress.label}</p>
        {:else if halted}
          <p role={halted.error ? 'alert' : 'status'}>
            {halted.error ?? 'Training was cancelled.'} What was downloaded and watched is kept.
          </p>
          <div><button onclick={() => training.start(lens, halted.plan)}>Resume training</button></div>
        {/if}
        {#if training.leftOut.length > 0}
          <details class="left-out small" open={training.leftOut.length <= 3}>
            <summary>Games left out: {training.leftOut.length}</summary>
            {#each training.leftOut as reason, place (place)}<p>{reason}</p>{/each}
          </details>
        {/if}
      </div>
    </section>
    <HeadList />
  </div>

  <section class="panel stack" aria-labelledby="fusion-scores">
    <div class="row">
      <h3 id="fusion-scores">{fusion.active?.name ?? 'Does video help?'}</h3>
      {#if fusion.hasHead && lens.library.current}<button onclick={showInGame}>
          Show the game in +C+V
        </button>{/if}
    </div>
    {#if fusion.active?.head}
      <HeadScores head={fusion.active.head} />
    {:else}
      {#if loadFault}<p role="alert">{loadFault}</p>{/if}
      <p>No head is in use, so labels come from text alone. Training one compares the paper’s four modes.</p>
      <dl>
        <dt>Base</dt>
        <dd>The utterance alone.</dd>
        <dt>+C</dt>
        <dd>With the utterances before it.</dd>
        <dt>+V</dt>
        <dd>
          Base, corrected by <span>W<sub>p</sub> · tanh(W<sub>f</sub> · (text ⊕ left ⊕ centre ⊕ right))</span>
        </dd>
        <dt>+C+V</dt>
        <dd><span>(1 − λ) P<sub>C</sub> + λ P<sub>V</sub></span></dd>
      </dl>
      <p class="muted small">
        Training games fit the weights. Validation games choose when to stop, λ and the thresholds. Test games
        are only scored.
      </p>
    {/if}
  </section>
</div>

<style>
  .view {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--gap);
    max-width: 90rem;
    margin-inline: auto;
  }
  header {
    grid-column: 1 / -1;
  }
  h2 {
    font-size: 1.4rem;
  }
  h3,
  progress {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .run:not(:has(*)) {
    display: none;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.6rem 0;
    margin: 0;
    font-size: 1.1rem;
  }
  dt {
    font-weight: 700;
    color: var(--accent);
  }
  dd {
    margin-inline-start: 1rem;
  }
  dd span {
    font-family: math, serif;
  }
  [role='alert'] {
    color: var(--danger);
  }
  .left-out {
    color: var(--warning);
  }
  @media (width < 900px) {
    .view {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
