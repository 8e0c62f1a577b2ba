<script lang="ts">
  import { max } from 'd3';
  import { scores } from '../../../models/votes/manifest.json';
  import type { OpenGameToFit, VoteFit } from '../../analysis/vote-fitting';
  import type { VoteFitterApi } from '../../analysis/vote-fitting.worker';
  import JobStatus from '../../controls/JobStatus.svelte';
  import { WorkerBridge } from '../../runtime/bridge';
  import { Library, Results, use, type Job } from '../../session';
  import { canBeFittedOn } from '../../votes/ballots';
  import { choiceTable, paperTable, stageTable } from '../../votes/score-tables';
  import { SHIPPED_WEIGHTS } from '../../votes/shipped-weights';
  import { DatasetAccess, DatasetPicker, splitOf } from '../dataset';
  import { VoteState } from './vote-state.svelte';

  const SHIPPED_TABLES = [
    choiceTable('in cross-validation over YouTube train and validation', scores.crossValidation),
    stageTable('in cross-validation', scores.crossValidation),
    paperTable('on YouTube test', scores.paperOnYoutubeTest),
  ];

  const [dataset, library, results, votes] = [use(DatasetAccess), use(Library), use(Results), use(VoteState)];
  const fitter = new WorkerBridge<VoteFitterApi>({
    stage: 'vote fitting',
    spawn: () =>
      new Worker(new URL('../../analysis/vote-fitting.worker.ts', import.meta.url), { type: 'module' }),
  });
  const fitting = $derived(votes.fitting.busy);

  const largestChange = $derived(
    max(Object.entries(votes.weightsOf('paper').byFeature), ([id, weight]) =>
      Math.abs(weight - (SHIPPED_WEIGHTS.paper26.byFeature[id] ?? 0)),
    ),
  );

  const onDataset = ({ signal }: Job): Promise<VoteFit> =>
    fitter.callOnce((remote) => remote.fitOnDataset(dataset.source), signal);

  async function onOpenGames(job: Job): Promise<VoteFit> {
    const games: OpenGameToFit[] = [];
    for (const open of library.games) {
      const split = await splitOf(open);
      const predictions = canBeFittedOn(open.game) ? await results.complete(open, job) : [];
      games.push({ game: open.game, predictions, split });
    }
    return fitter.callOnce((remote) => remote.fitOnGames(games), job.signal);
  }

  function fit(how: (job: Job) => Promise<VoteFit>): void {
    const work = async (job: Job): Promise<string> => {
      votes.fitted = await how(job);
      return 'The vote models are fitted.';
    };
    void votes.fitting.run({ label: 'Fitting', failure: 'The vote models were not fitted.', work });
  }

  function useShipped(): void {
    votes.fitted = null;
    votes.fitting.forget();
  }
</script>

<div class="scores small ruled">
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
      <button disabled={fitting} onclick={() => fit(onDataset)}> Fit on the dataset </button>
      <button disabled={fitting} onclick={() => fit(onOpenGames)}> Fit on the open games </button>
      {#if votes.fitted && !fitting}
        <button onclick={useShipped}>Use the shipped weights</button>
      {/if}
    </div>
    <JobStatus lane={votes.fitting} stop="Stop fitting" />
    <DatasetPicker disabled={fitting} onchoose={() => votes.fitting.forget()} />
    <p role="status">
      {#if votes.fitted}
        The charts use your fit until you reload; saved analyses keep the shipped weights. The paper’s weights
        moved by
        {largestChange?.toFixed(3)} at most.
        <span class="caution">{votes.fitted.notes.join(' ')}</span>
      {/if}
    </p>
  </div>
</div>

<style>
  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    align-items: start;
  }
  .scores > * {
    flex: 1 1 20rem;
  }
  .scores > :nth-child(-n + 2) {
    flex-basis: 30rem;
  }
  @media (width >= 500px) {
    td {
      white-space: nowrap;
    }
  }
  caption {
    font-weight: 650;
  }
  th {
    font-weight: 500;
  }
  th,
  td {
    padding-inline: 0.3rem;
  }
</style>
