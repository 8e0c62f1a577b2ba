<script lang="ts">
  import { tidyName } from '../../analysis/edits/players';
  import { use } from '../../session';
  import { MOST_VOICES } from '../../speech/passage';
  import Cost from './Cost.svelte';
  import type { Wishes } from './ears.svelte';
  import { Listening } from './listening.svelte';

  interface Props {
    /** Names the button. */
    action: string;
    given?: Wishes;
    /** Of sound that would be listened to. */
    seconds?: number;
    onsubmit: (wishes: Wishes) => void;
  }

  let { action, given = {}, seconds, onsubmit }: Props = $props();
  const listening = use(Listening);
  let speakers = $derived<number | null | undefined>(given.speakers);
  let typed = $derived(given.names?.join(', ') ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const names = [...new Set(typed.split(/[,;]/).map(tidyName).filter(Boolean))].slice(0, MOST_VOICES);
    onsubmit({ speakers: speakers ?? undefined, names: names.length > 0 ? names : undefined });
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="row">
    <label class="row">
      How many play
      <input type="number" min="1" max={MOST_VOICES} placeholder="guess" bind:value={speakers} />
    </label>
    <label class="row">
      Their names
      <input placeholder="Optional: Ada, Ben" maxlength="400" autocomplete="off" bind:value={typed} />
    </label>
    <button class="primary" disabled={!listening.hasModel || listening.lane.busy}>{action}</button>
  </div>
  {#if listening.lane.busy}
    <p class="muted small">The page listens to one thing at a time, and is listening now.</p>
  {:else}
    <Cost {seconds} />
  {/if}
</form>

<style>
  form {
    max-width: 44rem;
  }
  .row {
    justify-content: inherit;
  }
  input[type='number'] {
    width: 5.5rem;
  }
</style>
