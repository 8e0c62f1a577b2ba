<script lang="ts">
  import { phraseOf } from '../game/move-wording';
  import type { Move, PredictedMove } from '../game/moves';

  interface Props {
    /** A person's, which are shown in place of the model's. */
    given?: readonly Move[] | undefined;
    heard?: readonly PredictedMove[] | undefined;
    /** Whether a phrase is one that is searched for. */
    isFound?: (phrase: string) => boolean;
    withProbabilities?: boolean;
  }

  let { given, heard = [], isFound, withProbabilities = false }: Props = $props();
  const percentOf = ({ probability }: PredictedMove): string => `${Math.round(probability * 100)}%`;
</script>

{#if given}
  <span class="moves" title="Corrected by a person">
    <span class="visually-hidden">Corrected:</span>
    {#each given.map(phraseOf) as phrase, place (place)}
      <span class={['move given', { found: isFound?.(phrase) }]}>{phrase}</span>
    {:else}
      <span class="move given muted">no moves</span>
    {/each}
  </span>
{:else if heard.length > 0}
  <span class="moves">
    <span class="visually-hidden">The model heard:</span>
    {#each heard as move, place (place)}
      <span
        class={['move heard', { found: isFound?.(phraseOf(move)) }]}
        title="As the model heard it: {percentOf(move)}"
      >
        {phraseOf(move)}{withProbabilities ? ` (${percentOf(move)})` : ''}{place < heard.length - 1
          ? ','
          : ''}
      </span>
    {/each}
  </span>
{/if}

<style>
  .moves {
    position: relative;
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.1em 0.3em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .heard {
    color: var(--muted);
    font-style: italic;
  }
  /* Square and outlined, like a person's labels. */
  .given {
    padding-inline: 0.3em;
    border: 1px solid;
    font-size: 0.9em;
  }
  .found {
    color: var(--on-accent);
    background: var(--accent);
  }
</style>
