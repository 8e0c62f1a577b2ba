<script lang="ts">
  import { untrack } from 'svelte';
  import { formatTime } from '../../game/clock';
  import { messageOf } from '../../game/errors';
  import { formatBytes } from '../../game/wording';
  import { Library, Navigation, Playback, Registry, Results, use } from '../../session';
  import { VideoStage } from '../video';
  import { saveBundle } from './bundles';
  import LinkMaker from './LinkMaker.svelte';
  import { placeOf } from './shown-game';

  const [library, playback, results, video] = [use(Library), use(Playback), use(Results), use(VideoStage)];
  const views = use(Registry).all('view');
  const open = $derived(library.current);
  // Taken once for a game, so that the link holds still while the video plays on.
  const moment = $derived(open ? untrack(() => placeOf(playback, open)) : {});
  let view = $state(use(Navigation).view);
  let fromHere = $state(true);
  let problem = $state('');
  const place = $derived({ ...(fromHere && moment), view: view === 'game' ? undefined : view });

  function save(): void {
    problem = '';
    const refuse = (error: unknown): string => (problem = `The bundle was not saved. ${messageOf(error)}`);
    if (open) saveBundle(results, open, place).catch(refuse);
  }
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
</div>

{#if open}{#key open}<LinkMaker {open} {place} />{/key}{/if}

<section class="row ruled" aria-label="Bundle">
  <div>
    <h3>Bundle</h3>
    <p class="small muted">
      {#if open?.video}
        One file with the game, its video ({formatBytes(open.video.file.size)}) and the video’s features.
        {#if video.featuresOf(open).includes(undefined)}Features not computed yet are left to the other
          machine.{/if}
      {:else if open?.recording}
        One file with the game and its sound ({formatBytes(open.recording.file.size)}).
      {:else}
        One file with the game and your corrections.
        {#if open?.awaited}Its recording, {open.awaited.name}, is not open, and so is left out.{/if}
      {/if}
      Drop it on Werewolf Lens anywhere.
    </p>
    {#if problem}<p class="small problem" role="alert">{problem}</p>{/if}
  </div>
  <button onclick={save}>Save bundle</button>
</section>

<style>
  section {
    max-width: 50rem;
  }
  section div {
    flex: 1 1 16rem;
  }
</style>
