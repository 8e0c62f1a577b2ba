<script lang="ts">
  import type { StrategyFilter } from '../../analysis/search';
  import { NO_STRATEGY, STRATEGIES } from '../../game/strategy';
  import { useLens } from '../state/lens.svelte';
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
  const { keys } = useLens();
  let search: HTMLInputElement;

  $effect(() => keys.add({ keys: ['/'], description: 'Search the transcript', run: () => search.select() }));

  $effect(() => {
    // The chosen speaker has been renamed or merged.
    if (typeof filter.speaker === 'string' && !names.includes(filter.speaker)) filter.speaker = undefined;
  });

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

<style>
  input,
  select {
    flex: 1 1 4rem;
    width: 0;
    min-height: 1.8rem;
    text-overflow: ellipsis;
  }
  select {
    padding-inline: 0.2rem;
  }
</style>
