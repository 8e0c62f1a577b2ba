<script lang="ts">
  import type { Remote } from 'comlink';
  import { max } from 'd3';
  import { scores } from '../../../models/votes/manifest.json';
  import type { VoteFit } from '../../analysis/vote-fitting';
  import { isAbort, messageOf } from '../../game/errors';
  import { choiceTable, paperTable } from '../../votes/score-tables';
  import { SHIPPED_WEIGHTS } from '../../votes/shipped-weights';
  import { WorkerBridge } from '../../workers/bridge';
  import type { VoteFitterApi } from '../../workers/votes.worker';
  import { datasetChoice } from '../games/dataset-choice.svelte';
  import DatasetPicker from '../games/DatasetPicker.svelte';
  import { useLens } from '../state/lens.svelte';

  const SHIPPED_TABLES = [
    choiceTable('in cross-validation over YouTube train and validation', scores.crossValidation),
    paperTable('on YouTube test', scores.paperOnYoutubeTest),
  ];

  const { votes, library } = useLens();
  const fitter = new WorkerBridge<VoteFitterApi>({
    stage: 'vote fitting',
    spawn: () => new Worker(new URL('../../workers/votes.worker.ts', import.meta.url), { type: 'module' }),
  });
  let fitting = $state(false);
  let fault = $state('');
  $effect(() => () => fitter.stop());

  const largestChange = $derived(
    max(Object.entries(votes.weightsOf('paper').byFeature), ([id, weight]) =>
      Math.abs(weight - (SHIPPED_WEIGHTS.paper26.byFeature[id] ?? 0)),
    ),
  );

  async function fit(work: (remote: Remote<VoteFitterApi>) => Promise<VoteFit>): Promise<void> {
    [fitting, fault] = [true, ''];
    try {
      votes.fitted = await fitter.call(work);
    } catch (error) {
      if (!isAbort(error)) fault = messageOf(error);
    } finally {
      fitting = false;
      fitter.stop();
    }
  }
</script>

<div class="scores small">
  {#each votes.fitted?.tables ?? SHIPPED_TABLES as { caption, columns, rows } (caption)}
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {#each columns as column, place (column)}<th scope="col" class={{ number: place > 0 }}>
              {column}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as [name, ...cells] (name)}
          <tr>
            <th scope="row">{name}</th>
            {#each cells as cell, place (place)}<td class="number">{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
  <div class="stack">
    <h3>Fit them yourself</h3>
    <div class="row">
      <button disabled={fitting} onclick={() => fit((remote) => remote.fitOnDataset(datasetChoice.source))}>
        Fit on the dataset
      </button>
      <button
        disabled={fitting}
        onclick={() => fit((remote) => remote.fitOnGames(library.games.map(({ game }) => game)))}
      >
        Fit on the open games
      </button>
      {#if fitting}
        <progress aria-label="Fitting"></progress>
        <button onclick={() => fitter.stop()}>Stop fitting</button>
      {:else if votes.fitted}
        <button onclick={() => (votes.fitted = null)}>Use the shipped weights</button>
      {/if}
    </div>
    <DatasetPicker disabled={fitting} />
    <p role="status">
      {#if votes.fitted}
        The charts use your fit until you reload; saved analyses keep the shipped weights. The paper’s weights
        moved by
        {largestChange?.toFixed(3)} at most.
      {/if}
    </p>
    {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  </div>
</div>

<style>
  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    align-items: start;
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  .scores > * {
    flex: 1 1 20rem;
  }
  .scores > :first-child {
    flex-basis: 30rem;
  }
  @media (width >= 500px) {
    td {
      white-space: nowrap;
    }
  }
  caption {
    font-weight: 650;
    text-align: start;
  }
  th {
    font-weight: 500;
  }
  th,
  td {
    padding-inline: 0.3rem;
  }
  .fault {
    color: var(--danger);
  }
</style>
