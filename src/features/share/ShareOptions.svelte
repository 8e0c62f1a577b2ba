<script lang="ts">
  import { untrack } from 'svelte';
  import JobStatus from '../../controls/JobStatus.svelte';
  import { formatTime } from '../../game/clock';
  import { formatBytes } from '../../game/wording';
  import {
    Library,
    Navigation,
    Playback,
    Recordings,
    Registry,
    Results,
    Scheduler,
    use,
    type Job,
    type OpenGame,
  } from '../../session';
  import { TextStage } from '../text';
  import { VideoStage } from '../video';
  import { saveBundle } from './bundles';
  import LinkMaker from './LinkMaker.svelte';
  import { sharedGameOf } from './shown-game';
  import { resultsToCarry, saveWithResults } from './with-results';

  const [library, playback, recordings, results] = [
    use(Library),
    use(Playback),
    use(Recordings),
    use(Results),
  ];
  const [text, video, saving] = [use(TextStage), use(VideoStage), use(Scheduler).lane({ background: true })];
  const views = use(Registry).all('view');
  const open = $derived(library.current);
  // Taken once for a game, so that the link holds still while the video plays on.
  const moment = $derived(open ? untrack(() => playback.place) : {});
  let view = $state(use(Navigation).view);
  let fromHere = $state(true);
  let withResults = $state(false);
  const place = $derived({ ...(fromHere && moment), view: view === 'game' ? undefined : view });
  const isRead = $derived(!!open && !text.outputsOf(open).includes(undefined));
  const size = $derived(
    open?.recording && (open.recording.file ? open.recording.file.size : open.recording.bytes),
  );
  const weighing = $derived(size ? ` (${formatBytes(size)})` : '');

  async function share(open: OpenGame) {
    return {
      ...sharedGameOf(results, open),
      results: withResults ? await resultsToCarry(text, open) : undefined,
    };
  }

  function save(what: string, work: (job: Job) => Promise<void>): void {
    void saving.run({ label: 'Saving', failure: `The ${what} was not saved.`, work });
  }

  const bundle = (open: OpenGame): void =>
    save('bundle', async (job) => saveBundle(recordings, { open, shared: await share(open), place }, job));
  const saveAnalysis = (open: OpenGame): void =>
    save('file', (job) => saveWithResults(results, text, open, job));
</script>

<div class="row">
  <label class="row">
    Opens in
    <select bind:value={view}>
      {#each views as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </select>
  </label>
  {#if moment.time !== undefined}
    <label class="row"><input type="checkbox" bind:checked={fromHere} /> at {formatTime(moment.time)}</label>
  {/if}
  <label class="row">
    <input type="checkbox" bind:checked={withResults} disabled={!isRead} />
    With the results
    <span class="muted small">
      {isRead ? 'It then opens without loading a model.' : 'The model has not read every line yet.'}
    </span>
  </label>
</div>

{#if open}{#key open}<LinkMaker {open} {place} {share} {saveAnalysis} />{/key}{/if}

<section class="row ruled" aria-label="Bundle">
  <div>
    <h3>Bundle</h3>
    <p class="small muted">
      {#if open?.video}
        One file with the game, its video{weighing} and the video’s features.
        {#if video.featuresOf(open).includes(undefined)}Features not computed yet are left to the other
          machine.{/if}
      {:else if open?.recording}
        One file with the game and its sound{weighing}.
      {:else}
        One file with the game and your corrections.
        {#if open?.awaited}Its recording, {open.awaited.name}, is not open, and so is left out.{/if}
      {/if}
      Drop it on Werewolf Lens anywhere.
    </p>
  </div>
  <button disabled={saving.busy} onclick={() => open && bundle(open)}>Save bundle</button>
</section>
<JobStatus lane={saving} stop="Stop saving" />

<style>
  section {
    max-width: 50rem;
  }
  section div {
    flex: 1 1 16rem;
  }
</style>
