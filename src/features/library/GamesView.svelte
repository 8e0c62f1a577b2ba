<script lang="ts">
  import { counted } from '../../game/wording';
  import { use } from '../../session';
  import { DatasetPanel } from '../dataset';
  import { ClosedWork } from '../keeping';
  import { TextStage } from '../text';
  import { GameSet } from './game-set.svelte';
  import GameList from './GameList.svelte';
  import LabelStatistics from './LabelStatistics.svelte';
  import RunModel from './RunModel.svelte';
  import SetAgreement from './SetAgreement.svelte';
  import SetCautions from './SetCautions.svelte';
  import SetScores from './SetScores.svelte';

  const text = use(TextStage);
  const set = use(GameSet);
  const utterances = $derived(set.members.reduce((sum, { game }) => sum + game.utterances.length, 0));

  $effect(() => set.keepCounting());
  // Its manifest names its training data.
  $effect(() => text.model.describe());
</script>

<div class="games">
  <div class="stack side">
    <DatasetPanel />
    <ClosedWork />
    {#if set.entries.length}<GameList {set} />{/if}
  </div>
  <div class="stack figures">
    {#if set.members.length}
      <div class="row heading">
        <h2>{counted(set.members.length, 'game')}, {counted(utterances, 'utterance')}</h2>
        <RunModel {set} />
      </div>
      <SetCautions {set} />
      <LabelStatistics {set} />
      <SetScores {set} />
      <SetAgreement members={set.members} />
    {:else}
      <div class="panel stack centred empty">
        <h2>{set.entries.length ? 'No game is in the set' : 'Many games at once'}</h2>
        <p class="muted">
          {set.entries.length
            ? 'Tick some games'
            : 'Open the public dataset, or drop several transcripts or a folder here,'}
          to compare strategies by player, role or source, score the model against people's labels, and see how
          far two people agree.
        </p>
      </div>
    {/if}
  </div>
</div>

<style>
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  h2 {
    font-size: 1.3rem;
  }
  .heading h2 {
    margin-inline-end: auto;
  }
  .heading {
    min-height: 2rem;
  }
  .empty {
    padding: 3rem 1rem;
  }
  @media (min-width: 900px) {
    .games {
      grid-template-columns: 24.5rem minmax(0, 1fr);
    }
    .side {
      position: sticky;
      top: 3.4rem;
      height: calc(100vh - 4.1rem);
      overflow-y: auto;
    }
    .empty {
      flex: 1;
    }
  }
</style>
