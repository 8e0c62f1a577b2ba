<script lang="ts">
  import { Keys, Playback, shortcut, use } from '../../session';
  import type { Correcting } from './correcting.svelte';
  import { SPEAKER_KEYS } from './shortcuts';
  import UndoRedo from './UndoRedo.svelte';

  let { correcting, onleave }: { correcting: Correcting; onleave: () => void } = $props();
  const [keys, playback] = [use(Keys), use(Playback)];
  let field: HTMLInputElement;
  let newName = $state('');

  $effect(() => keys.add(shortcut(['n'], 'Name a new speaker', () => field.focus())));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (newName.trim()) correcting.assignSpeaker(newName);
    if (!correcting.message) newName = '';
    onleave();
  }
</script>

<div class="row names" role="group" aria-label="Who says this?">
  Who says this?
  {#each correcting.names as name, index (name)}
    <button
      aria-pressed={correcting.selected?.speaker === name}
      aria-keyshortcuts={SPEAKER_KEYS[index]}
      onclick={() => correcting.assignSpeaker(name)}
    >
      {#if SPEAKER_KEYS[index]}<kbd aria-hidden="true">{SPEAKER_KEYS[index]}</kbd>{/if}
      {name}
    </button>
  {/each}
  <button aria-keyshortcuts="0" onclick={() => correcting.assignSpeaker(null)}>
    <kbd aria-hidden="true">0</kbd> Unknown
  </button>
</div>
<form class="row" {onsubmit}>
  <!-- The name goes to the selected line, which must hold still while it is typed. -->
  <input
    bind:this={field}
    bind:value={newName}
    aria-label="New speaker"
    placeholder="New speaker (N)"
    size="14"
    onfocus={() => playback.pause()}
    onkeydown={({ key }) => key === 'Escape' && onleave()}
  />
  <button disabled={!newName.trim()}>Assign</button>
  <UndoRedo open={correcting.open} travel={(direction) => correcting.travel(direction)} />
  <button type="button" title="Back to labels (S)" onclick={() => correcting.toggleSpeakerTools()}>
    Done
  </button>
</form>

<style>
  .names {
    max-height: 5.5rem;
    overflow-y: auto;
  }
</style>
