<script lang="ts">
  import { isAbort, messageOf } from '../../game/errors';
  import { NO_STRATEGY } from '../../game/strategy';
  import { isPlainlyNotEnglish, NOT_ENGLISH } from '../../strategy/language';
  import type { TextOutput } from '../../strategy/text-output';
  import StrategyChip from '../controls/StrategyChip.svelte';
  import { useLens } from '../state/lens.svelte';

  const lens = useLens();
  let sentence = $state('');
  let answer = $state.raw<{ text: string; output?: TextOutput; failure?: string } | null>(null);
  let asking = false;

  /** One call at a time, always for the newest text, so that fast typing builds no queue. */
  async function ask(): Promise<void> {
    if (asking) return;
    asking = true;
    while (sentence.trim() && answer?.text !== sentence) {
      const text = sentence;
      try {
        answer = { text, output: await lens.text.predictLast([{ speaker: null, text }]) };
      } catch (error) {
        answer = { text, failure: isAbort(error) ? 'Stopped. Type to try again.' : messageOf(error) };
      }
    }
    if (!sentence.trim()) answer = null;
    asking = false;
  }

  const prediction = $derived(answer?.output && lens.results.fromText(answer.output));
</script>

<div class="try">
  <input
    type="text"
    aria-label="Try a sentence"
    placeholder="Try a sentence…"
    autocomplete="off"
    bind:value={sentence}
    oninput={ask}
  />
  <output
    class="row"
    aria-label="Its strategies"
    aria-busy={sentence.trim() !== '' && answer?.text !== sentence}
  >
    {#if !sentence.trim()}
      <span class="muted small">Its strategies appear as you type.</span>
    {:else if prediction}
      {#each prediction.strategies as strategy (strategy)}
        <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
      {:else}
        <span class="muted">{NO_STRATEGY}</span>
      {/each}
      {#if isPlainlyNotEnglish([sentence])}<span class="muted small">This {NOT_ENGLISH}</span>{/if}
    {:else}
      <span class="muted small">{answer?.failure ?? 'Starting the text model…'}</span>
    {/if}
  </output>
</div>

<style>
  .try {
    display: grid;
    gap: 0.35em;
  }
  output {
    min-height: 1.4em;
  }
</style>
