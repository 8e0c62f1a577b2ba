<script lang="ts">
  import { defaultUses, USES, type Use } from '../../strategy/fusion/examples';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';
  import { faultInUses, footageOf, seenByTextModel, USE_NAMES, withSplits } from './plan';
  import { training } from './training.svelte';

  const FEW_UTTERANCES = 150;

  const lens = useLens();

  function lackOf(open: OpenGame, labelled: number): string | null {
    const lacks = [!labelled && 'labels', !open.video && 'video', !open.clock.timed && 'times'].filter(
      Boolean,
    );
    return lacks.length > 0 ? `Has no ${lacks.join(' or ')}` : null;
  }

  const rows = $derived(
    lens.library.games.map((open) => {
      const labelled = open.game.utterances.filter(({ labels }) => labels).length;
      return {
        open,
        title: open.game.title,
        labelled,
        lack: lackOf(open, labelled),
        footage: footageOf(open),
      };
    }),
  );
  const ready = $derived(rows.filter(({ lack }) => !lack));
  const chosen = $derived.by(() => {
    const distinct = ready.filter((row) => row === ready.find(({ footage }) => footage === row.footage));
    const defaults = defaultUses(distinct.length);
    return ready.flatMap((row) => {
      const use = training.uses[row.open.key] ?? defaults[distinct.indexOf(row)] ?? 'none';
      return use === 'none' ? [] : [{ ...row, use }];
    });
  });
  const fault = $derived(faultInUses(chosen));
  const splits = $derived(withSplits(chosen));
  const utterancesFor = (use: Use): number =>
    chosen.reduce((sum, row) => sum + (row.use === use ? row.labelled : 0), 0);

  function start(): void {
    const name = `${chosen[0]?.title} and ${chosen.length - 1} more`;
    const games = chosen.map(({ open, use }) => ({ open, use, video: () => Promise.resolve(open.video) }));
    void training.start(lens, { name, games });
  }
</script>

{#if ready.length < 3}
  <p>
    Open three or more labelled games with their videos: drop them all at once, each video named like its
    transcript. Labels come from the file, or from your own corrections.
  </p>
{/if}
{#if rows.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="games" role="region" aria-label="Open games" tabindex="0">
    <table>
      <thead><tr><th>Game</th><th class="number">Labelled</th><th>Use</th></tr></thead>
      <tbody>
        {#each rows as { open, title, labelled, lack } (open.key)}
          <tr>
            <th scope="row">{title}</th>
            <td class="number">{labelled} of {open.game.utterances.length}</td>
            <td>
              {#if lack}
                <span class="muted">{lack}</span>
              {:else}
                <select
                  aria-label="Use of {title}"
                  bind:value={
                    () => chosen.find((row) => row.open === open)?.use ?? 'none',
                    (use) => (training.uses[open.key] = use)
                  }
                >
                  {#each USES as use (use)}<option value={use}>{USE_NAMES[use]}</option>{/each}
                  <option value="none">Leave out</option>
                </select>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#await splits then games}
  {#each seenByTextModel(games, lens.text.manifest?.trainingData ?? []) as note (note)}
    <p class="muted small">{note}</p>
  {/each}
{/await}
{#if !fault && Math.min(utterancesFor('train'), utterancesFor('validation') * 3) < FEW_UTTERANCES}
  <p class="muted small">
    With so few utterances ({utterancesFor('train')} for training, {utterancesFor('validation')} for validation),
    only a very plain gesture can be learnt.
  </p>
{/if}
<div class="row">
  <button class="primary" disabled={fault !== null} onclick={start}>Train a head</button>
  {#if fault && ready.length > 0}<span role="status">{fault}</span>{/if}
</div>

<style>
  .games {
    max-height: 17rem;
    overflow: auto;
  }
  table {
    width: 100%;
  }
  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .number {
    white-space: nowrap;
  }
  select {
    padding-block: 0.05rem;
    max-width: none;
  }
</style>
