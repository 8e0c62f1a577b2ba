<script lang="ts">
  import { messageOf } from '../../game/errors';
  import { formatBytes } from '../download';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';
  import { saveBundle } from './bundles';
  import LinkMaker from './LinkMaker.svelte';

  let { open }: { open: OpenGame } = $props();
  const lens = useLens();
  let problem = $state('');

  function save(): void {
    problem = '';
    saveBundle(lens, open).catch(
      (error: unknown) => (problem = `The bundle was not saved. ${messageOf(error)}`),
    );
  }
</script>

<LinkMaker {open} />

<section class="row" aria-label="Bundle">
  <div>
    <h3>Bundle</h3>
    <p class="small muted">
      {#if open.video}
        One file with the game, its video ({formatBytes(open.video.size)}) and the video’s features.
        {#if lens.video.status !== 'done'}Features not computed yet are left to the other machine.{/if}
      {:else}
        One file with the game and your corrections.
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
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  div {
    flex: 1 1 16rem;
  }
  .problem {
    color: var(--danger);
  }
</style>
