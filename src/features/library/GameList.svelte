<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { SPLITS, videoPath } from '../../dataset/layout';
  import { counted } from '../../game/wording';
  import { Library, Navigation, use, type OpenGame } from '../../session';
  import { DatasetVideoDialog, SPLIT_NAMES } from '../dataset';
  import type { GameSet } from './game-set.svelte';
  import TagsButton from './TagsButton.svelte';

  let { set }: { set: GameSet } = $props();
  const [library, navigation] = [use(Library), use(Navigation)];
  let watching = $state.raw<OpenGame | null>(null);
  const splits = $derived(
    SPLITS.filter((split) => set.only === split || set.entries.some((entry) => entry.split === split)),
  );
  const allTicked = $derived(set.members.length === set.listed.length);
</script>

<section class="panel stack tight" aria-label="Open games">
  <div class="row filters">
    <input type="search" aria-label="Find a game" placeholder="Title or player" bind:value={set.search} />
    <select aria-label="Split" bind:value={set.only}>
      <option value="all">All games</option>
      {#each splits as split (split)}<option value={split}>{SPLIT_NAMES[split]}</option>{/each}
      <option value="other">Not in the dataset</option>
    </select>
  </div>
  <div class="row small spread all">
    <label class="row">
      <input
        type="checkbox"
        checked={allTicked}
        indeterminate={!allTicked && set.members.length > 0}
        onchange={({ currentTarget }) => set.tick(set.listed, currentTarget.checked)}
      />
      {set.members.length} of {counted(set.listed.length, 'game')} in the set
    </label>
    <button class="quiet" disabled={!set.members.length} onclick={() => set.close(set.members)}>
      Close these
    </button>
  </div>
  <TagsButton games={set.members.map(({ open }) => open)} />
  <div class="rows">
    {#if !set.listed.length}<p class="muted">No open game matches.</p>{/if}
    <VList data={set.listed} getKey={({ open }) => open.key}>
      {#snippet children(entry)}
        {const { open, game, split } = $derived(entry)}
        <div class={['game', { shown: open === library.current }]}>
          <input
            type="checkbox"
            aria-label="In the set: {game.title}"
            checked={set.isTicked(open)}
            onchange={({ currentTarget }) => set.tick([entry], currentTarget.checked)}
          />
          <button class="quiet name" onclick={() => navigation.showGame(open)}>
            <span class="title">{library.labels.get(open)}</span>
            <span class="small muted">
              {[
                split && SPLIT_NAMES[split],
                open.fileName,
                counted(game.utterances.length, 'utterance'),
                ...Object.values(game.columns ?? {}),
                open.recording && (open.video ? 'video' : 'sound'),
              ]
                .filter(Boolean)
                .join(' · ')}
              {#if set.isTrainingData(entry)}· <span class="caution">training data</span>{/if}
              {#if entry.corrected}· <span class="caution">corrected</span>{/if}
            </span>
          </button>
          {#if !open.recording && videoPath(game.origin)}
            <button class="small" aria-label="Video of {game.title}" onclick={() => (watching = open)}>
              Video
            </button>
          {/if}
          <button class="quiet muted" aria-label="Close {game.title}" onclick={() => set.close([entry])}>
            ✕
          </button>
        </div>
      {/snippet}
    </VList>
  </div>
</section>

{#if watching}<DatasetVideoDialog open={watching} onclose={() => (watching = null)} />{/if}

<style>
  section {
    flex: 1;
  }
  .filters input {
    flex: 1 1 7rem;
  }
  .all {
    padding-inline-start: 0.2rem;
  }
  .rows {
    flex: 1 1 16rem;
    contain: size;
  }
  .game {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding: 0.15rem 0.2rem;
    border-top: 1px solid var(--line);
  }
  .shown {
    background: var(--selected);
  }
  .name {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 0.15rem 0.3rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .title {
    font-size: 0.92rem;
  }
</style>
