<script lang="ts">
  import { percent } from '../../charts/marks';
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import { MODE_NAMES, type Prediction } from '../../game/analysis';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Playback, Results, textModeOf, use } from '../../session';
  import { PictureChanges } from './picture-changes.svelte';

  const [changes, playback, results] = [use(PictureChanges), use(Playback), use(Results)];
  const answers = $derived(changes.answers[Math.max(0, playback.index)]);
</script>

{#snippet answer(title: string, { strategies, probabilities }: Prediction)}
  <dt class="muted small">{title}</dt>
  <dd class="row tight">
    {#each strategies as strategy (strategy)}
      <StrategyChip {strategy} probability={probabilities[strategy]} />
    {:else}
      {NO_STRATEGY}
    {/each}
  </dd>
{/snippet}

{#if answers}
  {const { fromText, withVideo, changed } = $derived(answers)}
  <div class="stack tight answers" role="group" aria-label="Without and with the picture">
    <dl>
      {@render answer(`From the words (${MODE_NAMES[textModeOf(results.mode)]})`, fromText)}
      {@render answer(`With the picture (${MODE_NAMES[results.mode]})`, withVideo)}
    </dl>
    {#each changed as strategy (strategy)}
      <p class="small">
        {strategy} went from {percent(fromText.probabilities[strategy])} to
        <b>{percent(withVideo.probabilities[strategy])}</b>.
      </p>
    {:else}
      <p class="muted small">The picture changed no label of this line.</p>
    {/each}
  </div>
{/if}

<style>
  .answers {
    flex: 0 1 14rem;
  }
  dl {
    margin: 0;
  }
  dd {
    margin: 0.1rem 0 0.5rem;
  }
</style>
