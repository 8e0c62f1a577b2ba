<script lang="ts">
  import type { StrategyFilter } from '../../analysis/search';
  import { MOVE_NOUNS } from '../../game/move-wording';
  import { MOVE_KINDS } from '../../game/moves';
  import { NO_STRATEGY, STRATEGIES } from '../../game/strategy';
  import { Keys, shortcut, use } from '../../session';
  import type { Filter } from './filter.svelte';

  const GROUPS = (['model', 'person'] as const).map((by) => ({
    label: by === 'model' ? 'Predicted by the model' : 'Labelled by a person',
    prefix: by === 'model' ? '' : 'Labelled ',
    filters: [...STRATEGIES, NO_STRATEGY].map(
      (strategy) => ({ by, strategy }) as StrategyFilter & { strategy: string },
    ),
  }));
  const UNLABELLED: StrategyFilter = { by: 'unlabelled' };
  const DISAGREEMENT: StrategyFilter = { by: 'disagreement' };

  interface Props {
    filter: Filter;
    names: readonly string[];
    someUnknown: boolean;
    /** Hands the keyboard back to the list. */
    onleave: () => void;
  }

  let { filter, names, someUnknown, onleave }: Props = $props();
  const keys = use(Keys);
  let search: HTMLInputElement;
  let choosing = $state(false);

  $effect(() => keys.add(shortcut(['/'], 'Search the transcript', () => search.select())));

  $effect(() => {
    // The chosen speaker has been renamed or merged.
    if (typeof filter.speaker === 'string' && !names.includes(filter.speaker)) filter.speaker = undefined;
  });

  /** A filter that is out of sight would puzzle. */
  function toggle(): void {
    choosing = !choosing;
    filter.speaker = filter.strategy = filter.move = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing) filter.step(event.shiftKey ? -1 : 1, { wrap: true });
    else if (event.key === 'Escape') onleave();
  }
</script>

<input
  bind:this={search}
  bind:value={filter.query}
  type="search"
  placeholder="Search"
  aria-label="Search the transcript"
  maxlength="200"
  {onkeydown}
/>
<button aria-expanded={choosing} onclick={toggle}>Filter</button>
{#if choosing}<div class="row tight filters">
    <select bind:value={filter.speaker} aria-label="Filter by player">
      <option value={undefined}>Player</option>
      {#each names as name (name)}<option value={name}>{name}</option>{/each}
      {#if someUnknown || filter.speaker === null}<option value={null}>Unknown speaker</option>{/if}
    </select>
    <select bind:value={filter.strategy} aria-label="Filter by strategy">
      <option value={undefined}>Strategy</option>
      {#each GROUPS as { label, prefix, filters } (label)}
        <optgroup {label}>
          {#each filters as one (one.strategy)}<option value={one}>{prefix}{one.strategy}</option>{/each}
        </optgroup>
      {/each}
      <option value={UNLABELLED}>Not labelled yet</option>
      <option value={DISAGREEMENT}>Labels differ from the model's</option>
    </select>
    <select bind:value={filter.move} aria-label="Filter by move">
      <option value={undefined}>Move</option>
      <option value="any">Any move</option>
      {#each MOVE_KINDS as kind (kind)}<option value={kind}>{MOVE_NOUNS[kind]}</option>{/each}
      <option value="given">Corrected moves</option>
    </select>
  </div>{/if}

<style>
  input,
  select {
    flex: 1 1 3.4rem;
    width: 0;
    min-height: 1.7rem;
    text-overflow: ellipsis;
  }
  input[type='search'] {
    padding-inline: 0.3rem;
  }
  button {
    min-height: 1.7rem;
    padding: 0 0.4rem;
  }
  .filters {
    flex-basis: 100%;
    order: 1;
  }
  select {
    padding: 0;
  }
</style>
