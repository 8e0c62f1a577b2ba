<script lang="ts">
  import { Navigation, phone, use, type OpenGame } from '../../session';
  import { CROPS, hasFeatures } from '../../video/features';
  import { DatasetVideoButton } from '../dataset';
  import { FusionState } from '../fusion';
  import { Filmstrip, VideoStage } from '../video';
  import EmbeddingStrip from './EmbeddingStrip.svelte';
  import Lane from './Lane.svelte';
  import Step from './Step.svelte';

  let { open, index }: { open: OpenGame; index: number } = $props();
  const [fusion, navigation, video] = [use(FusionState), use(Navigation), use(VideoStage)];
  const features = $derived(video.featuresOf(open)[index]);
  const withVideo = $derived(fusion.fuse(open, 'video'));
  const withBoth = $derived(fusion.fuse(open, 'context+video'));
</script>

<Lane mode="video" title="with video" probabilities={withVideo[index]}>
  {#snippet input()}
    <Step
      title="Frames"
      about="From this utterance's start to the next one's, cut into left, centre and right squares."
    >
      {#if open.video}<Filmstrip />{:else}<p class="small">This game has no video. Drop one on the page.</p>
        <DatasetVideoButton />{/if}
    </Step>
  {/snippet}
  {#snippet middle()}
    <Step
      title="Fusion"
      about="A frozen encoder describes each square. A trained head joins the three to the text's embedding."
    >
      {#if hasFeatures(features)}
        <div class="crops small muted">
          {#each CROPS as crop (crop)}
            <span>⊕ {crop}</span>
            <EmbeddingStrip values={features[crop]} rows={16} />
          {/each}
        </div>
      {/if}
    </Step>
  {/snippet}
  {#snippet instead()}
    {#if video.stage.waits(open)}
      <p>The video has not been analysed.</p>
      {#if !phone.current}<button onclick={() => video.stage.ask(open)}>Analyse the video</button>{/if}
    {:else if fusion.hasHead}
      <p>There are no video features for this utterance, so the text's prediction stands.</p>
    {:else}
      <p>No fusion head is loaded, so video does not change the predictions.</p>
      <button onclick={() => (navigation.view = 'fusion')}>Train or load a head</button>
    {/if}
  {/snippet}
</Lane>

{#if withBoth[index]}
  <Lane mode="context+video" title="all together" probabilities={withBoth[index]}>
    {#snippet input()}
      <Step title="Two opinions" about="The probabilities of +C and of +V, as above.">
        <p class="formula">P<sub>C</sub>, P<sub>V</sub></p>
      </Step>
    {/snippet}
    {#snippet middle()}
      <Step title="Late fusion" about="A weighted mean, with λ chosen on validation games.">
        <p class="formula">(1 − λ) P<sub>C</sub> + λ P<sub>V</sub></p>
      </Step>
    {/snippet}
  </Lane>
{/if}

<style>
  .crops {
    display: grid;
    grid-template-columns: 4.6rem 1fr;
    align-items: center;
    gap: 0.5rem 0;
  }
  .formula {
    font-size: 1.4rem;
  }
</style>
