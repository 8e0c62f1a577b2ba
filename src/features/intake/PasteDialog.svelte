<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { use } from '../../session';
  import { Intake } from './intake.svelte';

  const intake = use(Intake);
  const EXAMPLE = 'Ada (00:03): I looked at your card.\nBen (00:06): And what did you see?';
  let text = $state(intake.pasting ?? '');
  let title = $state('Pasted transcript');
  let refusal = $state<string | null>(null);

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    refusal = await intake.openText(title.trim() || 'Pasted transcript', text);
    if (refusal === null) intake.pasting = null;
  }
</script>

<Dialog title="Paste a transcript" onclose={() => (intake.pasting = null)}>
  <form class="stack" onsubmit={open}>
    <label class="stack">
      <span>
        Transcript <span class="muted">(lines of “Name: text”, captions, or cells from a spreadsheet)</span>
      </span>
      <textarea
        rows="12"
        spellcheck="false"
        placeholder={EXAMPLE}
        bind:value={text}
        {@attach (area) => queueMicrotask(() => area.focus())}></textarea>
    </label>
    {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
    <div class="row spread">
      <label>Title <input bind:value={title} /></label>
      <button class="primary" disabled={text.trim() === '' || intake.lane.busy}>Read it</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    width: 44rem;
    max-width: 100%;
  }
</style>
