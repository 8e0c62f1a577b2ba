<script lang="ts">
  import { STRATEGY_STYLE } from '../../charts/palette';
  import { messageOf } from '../../game/errors';
  import type { Strategy } from '../../game/strategy';
  import { Library, Results, use } from '../../session';
  import { TextStage } from './text-stage.svelte';

  let { index, strategy }: { index: number; strategy: Strategy } = $props();
  const [library, results, text] = [use(Library), use(Results), use(TextStage)];

  /** Stepping quickly through a game must not queue a computation for every line passed. */
  const SETTLE_MILLISECONDS = 150;
  const NOTABLE_POINTS = 3;

  const utterances = $derived(library.current?.game.utterances ?? []);
  const lines = $derived(utterances.slice(Math.max(0, index - text.lookBack), index + 1));
  const computed = $derived.by(async () => {
    const asked = lines;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    if (asked !== lines) return null;
    const client = await text.model.client();
    return { whole: await client.predictLast(asked), words: await client.withoutEachWord(asked) };
  });
</script>

{#await computed}
  {utterances[index]?.text}
  <span class="note muted small">Leaving out each word in turn…</span>
{:then result}
  {#if result}
    {const whole = $derived(results.fromText(result.whole).probabilities[strategy])}
    {#each result.words as { word, output }, place (place)}
      {const points = $derived(Math.round(100 * (whole - results.fromText(output).probabilities[strategy])))}
      {const strength = $derived(Math.min(55, 8 * Math.sqrt(Math.max(0, points))))}
      <span
        class={['word', { against: points <= -NOTABLE_POINTS }]}
        style:background="color-mix(in srgb, {STRATEGY_STYLE[strategy].colour}
        {strength}%, transparent)"
      >
        {word}{#if Math.abs(points) >= NOTABLE_POINTS}<sup>
            {points > 0 ? '+' : '−'}{Math.abs(points)}
          </sup>{/if}
      </span>
    {/each}
    <span class="note muted small">Points of {strategy} that each word adds, found by leaving it out.</span>
  {/if}
{:catch error}
  {utterances[index]?.text}
  <span class="note muted small">{messageOf(error)}</span>
{/await}

<style>
  .word {
    display: inline-block;
    margin: 0 0.1em 0.15em 0;
    padding: 0 0.15em;
    border-radius: 0.2em;
  }
  .against {
    outline: 1px dashed var(--muted);
    outline-offset: -1px;
  }
  sup {
    margin-left: 0.15em;
    font-size: 0.7em;
    line-height: 0;
  }
  .note {
    display: block;
  }
</style>
