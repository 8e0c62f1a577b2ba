<script lang="ts">
  import ScrollingTable from '../../controls/ScrollingTable.svelte';
  import { seenByTextModel } from '../../dataset/fusion-games';
  import { defaultUses, USE_NAMES, USES, type Use } from '../../fusion/examples';
  import { countLabels } from '../../game/own-labels';
  import { Library, Recordings, use, type Job, type OpenGame } from '../../session';
  import { TextStage } from '../text';
  import { footageOf, overlaps } from './footage';
  import { acceptedLeftOut, faultInUses, withSplits } from './plan';
  import { Training } from './training.svelte';

  const FEW_UTTERANCES = 150;

  const [library, recordings, text, training] = [
    use(Library),
    use(Recordings),
    use(TextStage),
    use(Training),
  ];

  function lackOf(open: OpenGame, labelled: number, accepted: number): string | null {
    const labels = accepted ? 'labels but accepted ones' : 'labels';
    const lacks = [!labelled && labels, !open.video && 'video', !open.clock.timed && 'times'];
    return lacks.some(Boolean) ? `Has no ${lacks.filter(Boolean).join(' or ')}` : null;
  }

  const rows = $derived(
    library.games.map((open) => {
      const { own: labelled, accepted } = countLabels(open.game);
      return { open, title: open.game.title, labelled, lack: lackOf(open, labelled, accepted) };
    }),
  );
  const ready = $derived(
    rows.filter(({ lack }) => !lack).map((row) => ({ ...row, footage: footageOf(row.open) })),
  );
  const distinct = $derived(
    ready.filter((row) => row === (ready.find(({ footage }) => overlaps(footage, row.footage)) ?? row)),
  );
  const chosen = $derived.by(() => {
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

  export const canStart = (): boolean => fault === null;

  export function start(): void {
    const name = `${chosen[0]?.title} and ${chosen.length - 1} more`;
    const games = chosen.map(({ open, use }) => ({
      open,
      use,
      fetchVideo: async (_: unknown, job: Job) =>
        open.video && (await recordings.whole(open.video, job)).file,
    }));
    void training.start({ name, games });
  }
</script>

{#if distinct.length < 3}
  <p>
    Open three or more labelled games with their videos: drop them all at once, each video named like its
    transcript. Labels come from the file, or from your own corrections.
  </p>
{/if}
{#if rows.length > 0}
  <ScrollingTable label="Open games" maxHeight="17rem">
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
  </ScrollingTable>
{/if}
{#if distinct.length < ready.length}
  <p class="muted small">
    Of {ready.length} games, {distinct.length}
    {distinct.length === 1 ? 'is' : 'are'} distinct. One that repeats another’s words or footage is left out, unless
    you give it the same use.
  </p>
{/if}
{#each acceptedLeftOut(chosen.map(({ open }) => open.game)) as note (note)}
  <p class="caution small">{note}</p>
{/each}
{#await splits then games}
  {#each seenByTextModel(games, text.model.manifest?.trainingData ?? []) as note (note)}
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
