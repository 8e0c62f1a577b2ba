<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { Library, Playback, use } from '../../session';
  import { Filmstrip } from '../video';
  import { FusionState } from './fusion-state.svelte';
  import { PictureChanges } from './picture-changes.svelte';
  import TwoAnswers from './TwoAnswers.svelte';

  const [changes, fusion, library, playback] = [
    use(PictureChanges),
    use(FusionState),
    use(Library),
    use(Playback),
  ];
  const open = $derived(library.current);
  const utterance = $derived(open?.game.utterances[playback.index]);
  // The frames and the answers are the selected line's, which must stay selected.
  $effect(() => {
    if (changes.comparing) playback.pause();
  });
</script>

{#if changes.comparing && utterance}
  <Dialog title="What the picture changed" onclose={() => (changes.comparing = false)}>
    <p class="said"><b>{utterance.speaker ?? ''}</b> {utterance.text}</p>
    <div class="beside">
      {#if open?.video}<div class="frames"><Filmstrip /></div>{/if}
      <TwoAnswers />
    </div>
    <div class="row spread">
      <span class="muted small">Fusion head: {fusion.active?.name}</span>
      {#if changes.changedLines.length > 1}
        <button onclick={() => changes.compareNext()}>Next change</button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .said {
    font-size: 1.2rem;
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) 1.2rem;
  }
  .frames {
    flex: 0 1 30rem;
    min-width: 0;
  }
</style>
