<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import { messageOf } from '../../game/errors';
  import { Keys, Playback, Results, use } from '../../session';
  import type { TextAnswer } from '../../strategy/text-output';
  import { TextStage } from '../text';
  import type { Correcting } from './correcting.svelte';
  import type { Draft, Fields } from './draft.svelte';
  import PredictedChips from './PredictedChips.svelte';

  const TYPING_PAUSE_MILLISECONDS = 120;

  let { correcting, draft }: { correcting: Correcting; draft: Draft } = $props();
  const [keys, playback, results, text] = [use(Keys), use(Playback), use(Results), use(TextStage)];
  const namesId = $props.id();
  let area: HTMLTextAreaElement;
  let output = $state.raw<TextAnswer>();
  const fields = $derived(draft.fields);
  const prediction = $derived(output && results.fromText(output));

  $effect(() => {
    keys.editor = area;
    area.focus({ preventScroll: true });
    area.setSelectionRange(area.value.length, area.value.length);
    return () => (keys.editor = null);
  });

  // Play and Pause take the focus, and would take the typist's next space.
  $effect(() => {
    void playback.playing;
    if (document.activeElement?.matches('video, button')) keys.editor?.focus({ preventScroll: true });
  });

  const field = (
    name: keyof Fields,
  ): HTMLAttributes<HTMLInputElement | HTMLTextAreaElement> & { value: string } => ({
    value: fields[name],
    oninput: ({ currentTarget }) => draft.type(name, currentTarget.value),
    onfocus: ({ currentTarget }) => (keys.editor = currentTarget),
  });

  $effect(() => {
    const { game, carried } = correcting.open;
    const { index } = draft;
    const line = { speaker: fields.speaker.trim() || null, text: fields.text.trim() };
    if (!line.text || !(text.model.manifest ?? carried)) return void (output = undefined);
    // Looking at a line that came with its results loads no model.
    const stored = carried && game.utterances[index];
    if (stored?.text === line.text && stored.speaker === line.speaker)
      return void (output = text.outputsOf(correcting.open)[index]);
    const context = game.utterances.slice(Math.max(0, index - text.lookBack), index);
    const stale = getAbortSignal();
    const timer = setTimeout(() => {
      text.predictLast([...context, line], game.players).then(
        (answer) => stale.aborted || (output = answer),
        (error: unknown) => stale.aborted || (correcting.message = `No prediction: ${messageOf(error)}`),
      );
    }, TYPING_PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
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
  class="stack tight"
  role="group"
  aria-label={draft.isNew ? 'New utterance' : 'Edit the utterance'}
  {onkeydown}
>
  <div class="row">
    <label class="speaker">
      Speaker <input {...field('speaker')} list={namesId} autocomplete="off" />
    </label>
    <label>Start <input {...field('start')} placeholder="m:ss" /></label>
    <label>End <input {...field('end')} placeholder="m:ss" /></label>
    <datalist id={namesId}>
      {#each correcting.names as name (name)}<option value={name}></option>{/each}
    </datalist>
  </div>
  <textarea bind:this={area} {...field('text')} aria-label="Text" rows="2" dir="auto"></textarea>
  <div class="row">
    <span class="row live" role="status">
      <MovePhrases given={draft.line?.givenMoves} heard={prediction?.moves} />
      <PredictedChips {prediction} />
    </span>
    <button title="Split at the cursor (Ctrl+Enter)" onclick={() => correcting.save(area.selectionStart)}>
      Split
    </button>
    <button title="Escape" onclick={() => correcting.cancel()}>Cancel</button>
    <button class="primary" title="Enter" onclick={() => correcting.save()}>Save</button>
  </div>
</div>

<style>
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
