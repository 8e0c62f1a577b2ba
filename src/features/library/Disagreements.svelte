<script lang="ts">
  import { onMount } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import { formatTime } from '../../game/clock';
  import { NO_STRATEGY, STRATEGIES, type Strategy } from '../../game/strategy';
  import { counted } from '../../game/wording';
  import { Navigation, Playback, use } from '../../session';
  import type { Entry, GameSet } from './game-set.svelte';

  let { set, entries }: { set: GameSet; entries: Entry[] } = $props();
  const [navigation, playback] = [use(Navigation), use(Playback)];
  let list = $state<VListHandle>();
  const rows = $derived.by(() => {
    const strategy = set.disagreementsAbout;
    return entries.flatMap((entry) =>
      (entry.model?.disagreements ?? [])
        .filter(
          ({ labels, strategies }) =>
            !strategy || labels.includes(strategy) !== strategies.includes(strategy),
        )
        .map((disagreement) => ({ entry, disagreement })),
    );
  });

  const wasVisited = ({ open }: Entry, index: number): boolean =>
    set.visited?.key === open.key && set.visited.index === index;

  async function visit({ open }: Entry, index: number): Promise<void> {
    set.visited = { key: open.key, index };
    await navigation.showGame(open);
    playback.select(index);
  }

  onMount(() => {
    const row = rows.findIndex(({ entry, disagreement }) => wasVisited(entry, disagreement.index));
    if (row >= 0) list?.scrollToIndex(row, { align: 'center' });
  });
</script>

{#snippet labelling(whose: string, strategies: readonly Strategy[])}
  <span class="row labelling">
    <span class="small muted whose">{whose}</span>
    {#each strategies as strategy (strategy)}<StrategyChip {strategy} />{:else}<span class="small">
        {NO_STRATEGY}
      </span>{/each}
  </span>
{/snippet}

<section class="stack" aria-label="Disagreements">
  <div class="row">
    <h3>{counted(rows.length, 'disagreement')}</h3>
    <select aria-label="Disagreements about" bind:value={set.disagreementsAbout}>
      <option value={null}>About any strategy</option>
      {#each STRATEGIES as strategy (strategy)}<option value={strategy}>About {strategy}</option>{/each}
    </select>
  </div>
  {#if rows.length}
    <VList bind:this={list} data={rows} style="height: {Math.min(24, 6 * rows.length)}rem">
      {#snippet children({ entry, disagreement: { index, labels, strategies } })}
        {const said = $derived(entry.game.utterances[index])}
        <button class="quiet row" aria-current={wasVisited(entry, index)} onclick={() => visit(entry, index)}>
          <span class="said">
            <span><b>{said?.speaker}</b> {said?.text}</span>
            <span class="small muted one-line">
              {typeof said?.start === 'number' ? `${formatTime(said.start)} · ` : ''}{entry.game.title}
            </span>
          </span>
          <span class="both">
            {@render labelling('Person', labels)}
            {@render labelling('Model', strategies)}
          </span>
        </button>
      {/snippet}
    </VList>
  {/if}
</section>

<style>
  button {
    gap: 0.1rem 1rem;
    width: 100%;
    padding: 0.35rem 0.4rem;
    border-radius: 0;
    box-shadow: 0 -1px var(--line);
    outline-offset: -2px;
    text-align: start;
  }
  button[aria-current='true'] {
    box-shadow:
      inset 3px 0 var(--accent),
      0 -1px var(--line);
  }
  .said {
    display: grid;
    flex: 3 1 18rem;
    overflow-wrap: anywhere;
  }
  .both {
    flex: 2 1 15rem;
  }
  .labelling {
    gap: 0.15rem 0.25rem;
    min-height: 1.45rem;
  }
  .whose {
    width: 3.2rem;
  }
</style>
