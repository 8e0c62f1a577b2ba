<script lang="ts">
  import { tick } from 'svelte';
  import JobStatus from '../../controls/JobStatus.svelte';
  import { messageOf } from '../../game/errors';
  import { Library, Navigation, Results, use } from '../../session';
  import DatasetClips from './DatasetClips.svelte';
  import { FusionState } from './fusion-state.svelte';
  import HeadList from './HeadList.svelte';
  import HeadScores from './HeadScores.svelte';
  import OwnGames from './OwnGames.svelte';
  import PublishedFeatures from './PublishedFeatures.svelte';
  import { Training } from './training.svelte';

  const SOURCES = [
    ['own', 'My games'],
    ['dataset', 'The public dataset'],
    ['published', 'The paper’s features'],
  ] as const;

  const [fusion, library] = [use(FusionState), use(Library)];
  const [navigation, results, training] = [use(Navigation), use(Results), use(Training)];
  const { busy: running, ending } = $derived(training.lane);
  const shown = $derived(fusion.chosen ?? fusion.active);
  const hasEntries = $derived(fusion.entries.length > 0);
  let run: HTMLElement | undefined;
  let form = $state<{ canStart(): boolean; start(): void }>();
  let loadFault = $state<string | null>(null);

  $effect(() => {
    loadFault = null;
    // Only the models themselves can say which heads fit.
    if (hasEntries) fusion.presentBinding().catch((error: unknown) => (loadFault = messageOf(error)));
  });

  $effect(() => {
    // The button that started the run is disabled now, and would drop the focus.
    if (running) void tick().then(() => run?.querySelector('button')?.focus());
  });

  /** A failure was that of the form as it stood then. */
  function forgetFailure(): void {
    if (ending?.status === 'error') training.lane.forget();
  }

  function showInGame(): void {
    results.mode = 'context+video';
    navigation.view = 'game';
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
      <fieldset class="stack" disabled={running} onchange={forgetFailure}>
        <div class="row">
          <h3 id="fusion-games">Games to learn from</h3>
          {#each SOURCES as [source, name] (source)}
            <button aria-pressed={training.source === source} onclick={() => (training.source = source)}>
              {name}
            </button>
          {/each}
        </div>
        {#if training.source === 'own'}
          <OwnGames bind:this={form} />
        {:else if training.source === 'dataset'}
          <DatasetClips bind:this={form} />
        {:else}
          <PublishedFeatures bind:this={form} />
        {/if}
      </fieldset>

      <div class="stack run" bind:this={run}>
        <JobStatus lane={training.lane} stop="Cancel training" />
        {#if !running && ending && ending.status !== 'done'}
          <p role="status">
            {ending.status === 'idle' ? 'Training was cancelled.' : ''} What was downloaded and watched is kept.
          </p>
          <!-- With the games as they are set now, not as they were. -->
          <div>
            <button disabled={!form?.canStart()} onclick={() => form?.start()}>Resume training</button>
          </div>
        {/if}
        {#if training.leftOut.length > 0}
          <details class="caution small" open={training.leftOut.length <= 3}>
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
      <h3 id="fusion-scores">{shown?.name ?? 'Does video help?'}</h3>
      {#if shown && shown === fusion.active && library.current}<button onclick={showInGame}>
          Show the game in +C+V
        </button>{/if}
    </div>
    {#if shown?.head}
      <HeadScores head={shown.head} />
    {:else}
      {#if loadFault}<p class="problem" role="alert">{loadFault}</p>{/if}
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
  @media (width < 900px) {
    .view {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
