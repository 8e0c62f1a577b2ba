<script lang="ts">
  import { untrack } from 'svelte';
  import JobStatus from '../../controls/JobStatus.svelte';
  import { seenByTextModel } from '../../dataset/fusion-games';
  import { formatTime, layOutClock } from '../../game/clock';
  import { formatBytes } from '../../game/wording';
  import { use } from '../../session';
  import { DatasetAccess, DatasetPicker, KeptVideos } from '../dataset';
  import { TextStage } from '../text';
  import { countsByUse, faultInUses, openForTraining, type PlannedGame } from './plan';
  import RecipeChoice from './RecipeChoice.svelte';
  import { Training } from './training.svelte';

  const [dataset, text, training] = [use(DatasetAccess), use(TextStage), use(Training)];
  const clipList = training.clips;

  const listed = $derived(clipList.listedFor(dataset, 'Youtube'));
  const downloads = $derived('url' in dataset.source);
  const clips = $derived(listed ? clipList.choose(listed) : []);
  const sizes = $derived(clips.map(({ game }) => clipList.sizes.get(game)));
  const measured = $derived(!sizes.includes(undefined));
  const unknown = $derived(sizes.filter((size) => !size).length);
  const bytes = $derived(sizes.reduce((sum: number, size) => sum + (size ?? 0), 0));
  const seconds = $derived(clips.reduce((sum, { game }) => sum + layOutClock(game).duration, 0));
  const notes = $derived(seenByTextModel(clips, text.model.manifest?.trainingData ?? []));
  const present = $derived(clips.filter((_, place) => sizes[place] !== null));
  const fault = $derived(
    clips.length > 0 && present.length === 0
      ? `None of these clips is in ${dataset.place}. They belong in Youtube/videos.`
      : faultInUses(present.map(({ use, game }) => ({ use, title: game.title }))),
  );

  $effect(() => {
    const games = clips.map(({ game }) => game);
    if (listed) return untrack(() => clipList.measure(listed.files, games));
  });

  // Its manifest names its training data.
  $effect(() => text.model.describe());

  const list = (): Promise<void> => clipList.list(dataset, 'Youtube');

  export const canStart = (): boolean => measured && fault === null;

  export function start(): void {
    if (!listed) return;
    const { files } = listed;
    const games = clips.map((clip): PlannedGame => ({
      ...openForTraining(clip),
      fetchVideo: (transfer) => files.videoIfPresent(clip.game, transfer),
    }));
    const name = `Werewolf Among Us, ${games.length} clips`;
    void training.start({ name, games });
  }
</script>

<p>The YouTube games of <i>Werewolf Among Us</i>, with the labels of the paper’s annotators.</p>
<DatasetPicker onchoose={() => (dataset.isHub ? clipList.lane.forget() : list())} />

{#if listed}
  <RecipeChoice />
  <p role="status">
    {countsByUse(clips)}. About {formatTime(seconds)} of video.
    {#if !measured}
      Finding the size…
    {:else if unknown > 0}
      {downloads ? 'The size is not known for' : 'The folder lacks'}
      {unknown} of the {clips.length} clips.
    {/if}
  </p>
  {#each notes as note (note)}<p class="muted small">{note}</p>{/each}
  <div class="row">
    <button class="primary" disabled={!canStart()} onclick={start}>
      {#if downloads && measured}
        Download {bytes ? `${unknown ? 'over ' : ''}${formatBytes(bytes)} ` : ''}and train
      {:else}
        Train a head
      {/if}
    </button>
    {#if fault}<span>{fault}</span>{/if}
  </div>
{:else}
  <div class="row">
    <button class="primary" disabled={clipList.lane.busy} onclick={list}> List the games </button>
    {#if downloads}
      <span class="muted small">
        Asks {dataset.place} for transcripts and sizes, not yet for video.
      </span>
    {/if}
  </div>
  <JobStatus lane={clipList.lane} stop="Stop listing" />
{/if}

<KeptVideos />
