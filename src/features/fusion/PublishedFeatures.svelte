<script lang="ts">
  import JobStatus from '../../controls/JobStatus.svelte';
  import { seenByTextModel } from '../../dataset/fusion-games';
  import { featuresPath, SOURCE_NAMES, SOURCES, type Source } from '../../dataset/layout';
  import { publishedHeadName } from '../../fusion/binding';
  import { formatBytes } from '../../game/wording';
  import { use } from '../../session';
  import { DatasetAccess, DatasetPicker, KeptVideos } from '../dataset';
  import { TextStage } from '../text';
  import { countsByUse, faultInUses, openForTraining } from './plan';
  import RecipeChoice from './RecipeChoice.svelte';
  import { Training } from './training.svelte';

  const [dataset, text, training] = [use(DatasetAccess), use(TextStage), use(Training)];
  const clipList = training.clips;
  const source: Source = $derived(training.publishedSource);

  const listed = $derived(clipList.listedFor(dataset, source));
  const games = $derived(listed ? clipList.choose(listed) : []);
  const fault = $derived(
    listed?.featureBytes === null
      ? `There is no ${featuresPath(source)} in ${dataset.place}.`
      : faultInUses(games.map(({ use, game }) => ({ use, title: game.title }))),
  );

  // Its manifest names its training data.
  $effect(() => text.model.describe());

  const list = (): Promise<void> => clipList.list(dataset, source);

  export const canStart = (): boolean => listed !== null && fault === null;

  export function start(): void {
    const name = publishedHeadName(source);
    void training.start({ name, published: source, games: games.map(openForTraining) });
  }
</script>

<p>
  The paper’s authors published their MViT features for every utterance. A head trained on them needs no
  video, and works on the dataset’s games only.
</p>
<DatasetPicker onchoose={() => (dataset.isHub ? clipList.lane.forget() : list())} />
<label class="row">
  Games of
  <select bind:value={training.publishedSource}>
    {#each SOURCES as one (one)}<option value={one}>{SOURCE_NAMES[one]}</option>{/each}
  </select>
</label>

{#if listed}
  <RecipeChoice />
  <p role="status">{countsByUse(games)}.</p>
  {#each seenByTextModel(games, text.model.manifest?.trainingData ?? []) as note (note)}
    <p class="muted small">{note}</p>
  {/each}
  <div class="row">
    <button class="primary" disabled={!canStart()} onclick={start}>
      {#if 'url' in dataset.source}
        Download {listed.featureBytes ? formatBytes(listed.featureBytes) : ''} and train
      {:else}
        Train a head
      {/if}
    </button>
    {#if fault}<span>{fault}</span>{/if}
  </div>
{:else}
  <div><button class="primary" disabled={clipList.lane.busy} onclick={list}>List the games</button></div>
  <JobStatus lane={clipList.lane} stop="Stop listing" />
{/if}

<KeptVideos />
