<script lang="ts">
  import { untrack } from 'svelte';
  import { keepTyping } from '../../controls/keep-typing';
  import { Keys, Notices, Playback, Results, use, type OpenGame } from '../../session';
  import { SaveIndicator } from '../keeping';
  import { Correcting } from './correcting.svelte';
  import { Filter } from './filter.svelte';
  import FilterBar from './FilterBar.svelte';
  import LabelTools from './LabelTools.svelte';
  import MoveTools from './MoveTools.svelte';
  import { correctingShortcuts, filterShortcuts } from './shortcuts';
  import SpeakerTools from './SpeakerTools.svelte';
  import TargetFilter from './TargetFilter.svelte';
  import UtteranceEditor from './UtteranceEditor.svelte';
  import UtteranceList from './UtteranceList.svelte';
  import UtteranceRow from './UtteranceRow.svelte';

  /** Mounted anew for each game. */
  let { shown }: { shown: OpenGame } = $props();
  const open = untrack(() => shown);
  const [keys, notices, playback, results] = [use(Keys), use(Notices), use(Playback), use(Results)];
  const filter = new Filter({ playback, results }, open);
  const correcting = new Correcting({ notices, playback, results }, open, filter);
  let list: UtteranceList;

  const utterances = $derived(open.game.utterances);
  const unknown = $derived(utterances.filter(({ speaker }) => speaker === null).length);
  const nobodySpeaks = $derived(unknown > 0 && unknown === utterances.length);

  $effect(() => keys.add(...correctingShortcuts(correcting)));
  $effect(() => (filter.active ? keys.add(...filterShortcuts(filter)) : undefined));

  $effect(() => {
    void [filter.pattern, filter.speaker, filter.strategy, filter.move, filter.target];
    untrack(() => void list.reveal());
  });

  $effect(() => {
    void playback.index;
    if (!untrack(() => correcting.draft)) correcting.message = '';
  });

  let wasEditing = false;
  $effect(() => {
    const editing = correcting.draft !== null || correcting.tools === 'moves';
    if (wasEditing && !editing && document.activeElement === document.body) list.focus();
    wasEditing = editing;
  });
</script>

<!-- Not on the editor alone: a line that is written on the way to a click would move the rows under the pointer. -->
<section
  class={['panel stack tight', { correcting: correcting.draft ?? correcting.tools }]}
  aria-label="Transcript"
  {@attach keepTyping(
    () => correcting.keep(),
    () => correcting.draft?.pending ?? false,
  )}
>
  <div class="row tight bar small">
    <FilterBar {filter} names={correcting.names} someUnknown={unknown > 0} onleave={() => list.focus()} />
    <button
      aria-pressed={correcting.tools !== null}
      onclick={() => (correcting.tools = correcting.tools ? null : 'labels')}
    >
      Correct
    </button>
    <SaveIndicator />
  </div>
  {#if filter.active}
    <p class="row small muted">
      <span role="status">{filter.matches.length} of {utterances.length} utterances</span>
      {#if filter.takesTarget}<TargetFilter {filter} players={open.game.players} />{/if}
      <button class="quiet" onclick={() => filter.clear()}>Show all</button>
    </p>
  {/if}

  <UtteranceList bind:this={list} {utterances} indices={filter.listed}>
    {#snippet row(utterance, index)}
      <UtteranceRow
        {utterance}
        {index}
        pattern={filter.pattern}
        onchoose={() => correcting.choose(utterance.id)}
        onedit={() => correcting.edit()}
      />
    {/snippet}
  </UtteranceList>

  {#if correcting.draft || correcting.tools || nobodySpeaks}
    <div class="stack tight ruled tools small">
      {#if correcting.draft}
        {#key correcting.draft}<UtteranceEditor {correcting} draft={correcting.draft} />{/key}
      {:else if correcting.tools === 'speakers'}
        <SpeakerTools {correcting} onleave={() => list.focus()} />
      {:else if correcting.tools === 'moves'}
        <MoveTools {correcting} />
      {:else if correcting.tools}
        <LabelTools {correcting} />
      {:else}
        <p class="row">
          This transcript does not say who speaks.
          <button class="primary" onclick={() => correcting.toggleSpeakerTools()}>Assign speakers</button>
        </p>
      {/if}
      {#if correcting.message}<p class="problem" role="alert">{correcting.message}</p>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    height: 100%;
    padding: 0.35rem;
    overflow-y: auto;
  }
  .bar button {
    min-height: 1.7rem;
    padding: 0 0.4rem;
  }
  .tools :global(.row) {
    gap: 0.2rem;
  }
  .tools :global(button) {
    padding: 0.1rem 0.3rem;
  }
  .tools :global(kbd) {
    color: var(--ink);
    font-size: 1em;
  }
</style>
