<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import SaveIndicator from '../keeping/SaveIndicator.svelte';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';
  import { Correcting } from './correcting.svelte';
  import { Filter } from './filter.svelte';
  import FilterBar from './FilterBar.svelte';
  import LabelTools from './LabelTools.svelte';
  import { correctingShortcuts, filterShortcuts } from './shortcuts';
  import SpeakerTools from './SpeakerTools.svelte';
  import UtteranceEditor from './UtteranceEditor.svelte';
  import UtteranceList from './UtteranceList.svelte';
  import UtteranceRow from './UtteranceRow.svelte';

  /** Mounted anew for each game. */
  let { shown }: { shown: OpenGame } = $props();
  const open = untrack(() => shown);
  const lens = useLens();
  const filter = new Filter(lens, open);
  const correcting = new Correcting(lens, open, filter);
  let list: UtteranceList;

  const utterances = $derived(open.game.utterances);
  const unknown = $derived(utterances.filter(({ speaker }) => speaker === null).length);
  const nobodySpeaks = $derived(unknown > 0 && unknown === utterances.length);

  $effect(() => lens.keys.add(...correctingShortcuts(correcting)));
  $effect(() => (filter.active ? lens.keys.add(...filterShortcuts(filter)) : undefined));

  $effect(() => {
    void [filter.pattern, filter.speaker, filter.strategy];
    untrack(() => void list.reveal());
  });

  // Moving on keeps what was typed.
  $effect(() => {
    void lens.playback.index;
    untrack(() => {
      correcting.message = '';
      correcting.leave();
    });
  });
  // Afterwards, because state that is read during teardown has its earlier value.
  onDestroy(() => queueMicrotask(() => correcting.leave()));

  let wasEditing = false;
  $effect(() => {
    const editing = correcting.draft !== null;
    if (wasEditing && !editing && document.activeElement === document.body) list.focus();
    wasEditing = editing;
  });
</script>

<svelte:window onbeforeunload={() => correcting.leave()} onpagehide={() => correcting.leave()} />

<div class="row bar small">
  <FilterBar {filter} names={correcting.names} someUnknown={unknown > 0} onleave={() => list.focus()} />
  <button
    aria-pressed={correcting.tools !== null}
    onclick={() => (correcting.tools = correcting.tools ? null : 'labels')}
  >
    Correct
  </button>
  <SaveIndicator {open} />
</div>
{#if filter.active}
  <p class="row small muted">
    <span role="status">{filter.matches.length} of {utterances.length} utterances</span>
    <button class="quiet" onclick={() => filter.clear()}>Show all</button>
  </p>
{/if}

<UtteranceList bind:this={list} {utterances} indices={filter.listed}>
  {#snippet row(utterance, index)}
    <UtteranceRow {utterance} {index} pattern={filter.pattern} onedit={() => correcting.edit()} />
  {/snippet}
</UtteranceList>

{#if correcting.draft || correcting.tools || nobodySpeaks}
  <div class="tools small">
    {#if correcting.draft}
      {#key correcting.draft}<UtteranceEditor {correcting} draft={correcting.draft} />{/key}
    {:else if correcting.tools === 'speakers'}
      <SpeakerTools {correcting} onleave={() => list.focus()} />
    {:else if correcting.tools}
      <LabelTools {correcting} />
    {:else}
      <p class="row">
        This transcript does not say who speaks.
        <button class="primary" onclick={() => correcting.toggleSpeakerTools()}>Assign speakers</button>
      </p>
    {/if}
    {#if correcting.message}<p class="message" role="alert">{correcting.message}</p>{/if}
  </div>
{/if}

<style>
  .bar {
    gap: 0.3rem;
  }
  .bar button {
    min-height: 1.8rem;
  }
  .tools {
    display: grid;
    gap: 0.25rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .tools :global(.row) {
    gap: 0.2rem;
  }
  .tools :global(button) {
    min-height: 24px;
    padding: 0.1rem 0.3rem;
  }
  .tools :global(kbd) {
    color: var(--ink);
    font-size: 1em;
  }
  .message {
    color: var(--danger);
  }
</style>
