<script lang="ts">
  import type { Mode } from '../../game/analysis';
  import type { PerStrategy } from '../../game/strategy';
  import { CROPS, hasFeatures } from '../../video/features';
  import DatasetVideoButton from '../games/DatasetVideoButton.svelte';
  import { useLens } from '../state/lens.svelte';
  import type { OpenGame } from '../state/open-game.svelte';
  import Filmstrip from '../video/Filmstrip.svelte';
  import EmbeddingStrip from './EmbeddingStrip.svelte';
  import Lane from './Lane.svelte';
  import Step from './Step.svelte';

  let { open, index }: { open: OpenGame; index: number } = $props();
  const lens = useLens();
  const video = $derived(lens.video.featuresOf(open)[index]);
  const features = $derived(hasFeatures(video) ? video : null);
  const fusedIn = (mode: Extract<Mode, `${string}video`>): readonly (PerStrategy<number> | undefined)[] =>
    lens.fusion.hasHead ? lens.fusion.fuse(open, lens.text.outputsOf(open), mode) : [];
  const withVideo = $derived(fusedIn('video'));
  const withBoth = $derived(fusedIn('context+video'));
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
      {#if features}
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
    {#if lens.fusion.hasHead}
      <p>There are no video features for this utterance, so the text's prediction stands.</p>
    {:else}
      <p>No fusion head is loaded, so video does not change the predictions.</p>
      <button onclick={() => (lens.view = 'fusion')}>Train or load a head</button>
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
