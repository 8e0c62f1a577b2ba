<script lang="ts">
  import { STRATEGY_STYLE } from '../../charts/palette';
  import { NO_STRATEGY, STRATEGIES } from '../../game/strategy';
  import { counted } from '../../game/wording';
  import { Notices, use } from '../../session';
  import type { Correcting } from './correcting.svelte';
  import { splitIntoSentences } from './splitting/sentences';
  import { Splitting } from './splitting/splitting.svelte';
  import UndoRedo from './UndoRedo.svelte';

  let { correcting }: { correcting: Correcting } = $props();
  const [notices, splitting] = [use(Notices), use(Splitting)];
  const labels = $derived(correcting.selected?.labels);
  const { game, unedited } = $derived(correcting.open);
  const accepted = $derived(game.utterances.filter((one) => one.accepted).length);
  const fileHasLabels = $derived(unedited.utterances.some((one) => one.labels && !one.accepted));
</script>

<div class="row" role="group" aria-label="Correct the selected utterance">
  {#each STRATEGIES as strategy, index (strategy)}
    <button
      aria-pressed={labels?.includes(strategy) ?? false}
      aria-keyshortcuts={String(index + 1)}
      onclick={() => correcting.toggleLabel(strategy)}
    >
      <kbd
        aria-hidden="true"
        style:background={STRATEGY_STYLE[strategy].colour}
        style:color={STRATEGY_STYLE[strategy].ink}
      >
        {index + 1}
      </kbd>
      {strategy}
    </button>
  {/each}
  <button
    aria-pressed={labels?.length === 0}
    aria-keyshortcuts="0"
    onclick={() => correcting.toggleNoStrategy()}
  >
    <kbd aria-hidden="true">0</kbd>
    {NO_STRATEGY}
  </button>
  <button title="Accept the prediction as your labels (A)" onclick={() => correcting.accept()}>
    <u>A</u>ccept
  </button>
  <button
    title="Go to the most uncertain unlabelled utterance (U)"
    onclick={() => correcting.jumpToUncertain()}
  >
    <u>U</u>ncertain
  </button>

  <button title="Correct what it does, and to whom (M)" onclick={() => correcting.toggleMoveTools()}>
    <u>M</u>oves
  </button>
  <button title="Edit text, time and speaker, or split (E)" onclick={() => correcting.edit()}>
    <u>E</u>dit
  </button>
  <button title="Join with the next utterance (J)" onclick={() => correcting.join()}><u>J</u>oin</button>
  <button title="Insert an utterance after this one (I)" onclick={() => correcting.insert()}>
    <u>I</u>nsert
  </button>
  <button title="Delete this utterance (Delete)" onclick={() => correcting.delete()}>Delete</button>
  <button title="Assign speakers by key (S)" onclick={() => correcting.toggleSpeakerTools()}>
    <u>S</u>peakers
  </button>
  <button
    title="Split every turn into its sentences"
    onclick={() => splitIntoSentences(notices, [correcting.open])}
  >
    Sentences
  </button>
  <button
    title={game.hearing?.unfinished
      ? 'It can be cut once it is transcribed'
      : 'Cut an evening into its games'}
    aria-haspopup="dialog"
    disabled={game.hearing?.unfinished}
    onclick={() => (splitting.cutting = correcting.open)}
  >
    Cut…
  </button>
  <UndoRedo open={correcting.open} travel={(direction) => correcting.travel(direction)} />
</div>
{#if accepted}
  <p class="row muted">
    {counted(accepted, 'prediction')} accepted.
    <button title="On the accepted utterances only" onclick={() => correcting.restoreLabels()}>
      {fileHasLabels ? "Restore the file's labels" : 'Remove the accepted labels'}
    </button>
  </p>
{/if}
