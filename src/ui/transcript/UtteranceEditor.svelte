<script lang="ts">
  import { messageOf } from '../../game/errors';
  import type { TextOutput } from '../../strategy/text-output';
  import { useLens } from '../state/lens.svelte';
  import type { Correcting } from './correcting.svelte';
  import type { Draft } from './draft.svelte';
  import PredictedChips from './PredictedChips.svelte';

  const TYPING_PAUSE_MILLISECONDS = 120;

  let { correcting, draft }: { correcting: Correcting; draft: Draft } = $props();
  const { text, results } = useLens();
  const namesId = $props.id();
  let area: HTMLTextAreaElement;
  let output = $state.raw<TextOutput>();
  const fields = $derived(draft.fields);

  $effect(() => {
    area.focus({ preventScroll: true });
    area.setSelectionRange(area.value.length, area.value.length);
  });

  $effect(() => {
    const { game } = correcting.open;
    const index = draft.indexIn(game);
    const line = { speaker: fields.speaker.trim() || null, text: fields.text.trim() };
    if (!line.text || !text.manifest) return void (output = undefined);
    const context = game.utterances.slice(Math.max(0, index - text.manifest.contextLength), index);
    let stale = false;
    const timer = setTimeout(() => {
      text.predictLast([...context, line]).then(
        (answer) => stale || (output = answer),
        (error: unknown) => stale || (correcting.message = `No prediction: ${messageOf(error)}`),
      );
    }, TYPING_PAUSE_MILLISECONDS);
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') correcting.cancel();
    else if (event.key !== 'Enter' || event.shiftKey || event.target instanceof HTMLButtonElement) return;
    else correcting.save(event.ctrlKey || event.metaKey ? area.selectionStart : undefined);
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="editor"
  role="group"
  aria-label={draft.isNew ? 'New utterance' : 'Edit the utterance'}
  {onkeydown}
>
  <div class="row">
    <label class="speaker">
      Speaker <input bind:value={fields.speaker} list={namesId} autocomplete="off" />
    </label>
    <label>Start <input bind:value={fields.start} placeholder="m:ss" /></label>
    <label>End <input bind:value={fields.end} placeholder="m:ss" /></label>
    <datalist id={namesId}>
      {#each correcting.names as name (name)}<option value={name}></option>{/each}
    </datalist>
  </div>
  <textarea bind:this={area} bind:value={fields.text} aria-label="Text" rows="2" dir="auto"></textarea>
  <div class="row">
    <span class="live" role="status"><PredictedChips prediction={output && results.fromText(output)} /></span>
    <button title="Split at the cursor (Ctrl+Enter)" onclick={() => correcting.save(area.selectionStart)}>
      Split
    </button>
    <button title="Escape" onclick={() => correcting.cancel()}>Cancel</button>
    <button class="primary" title="Enter" onclick={() => correcting.save()}>Save</button>
  </div>
</div>

<style>
  .editor {
    display: grid;
    gap: 0.25rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  input {
    width: 4.6rem;
  }
  .speaker,
  .speaker input,
  .live {
    flex: 1;
  }
  .live,
  textarea {
    font-size: 1rem;
  }
  textarea {
    resize: none;
  }
</style>
