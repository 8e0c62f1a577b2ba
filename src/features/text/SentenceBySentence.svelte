<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import { messageOf } from '../../game/errors';
  import type { Player } from '../../game/game';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Results, use } from '../../session';
  import type { TextOutput } from '../../strategy/text-output';
  import { TextStage } from './text-stage.svelte';

  const MOST_SENTENCES = 50;

  interface Props {
    sentences: string[];
    speaker: string | null;
    players: readonly Player[] | undefined;
    onclose: () => void;
  }

  let { sentences, speaker, players, onclose }: Props = $props();
  const [results, text] = [use(Results), use(TextStage)];
  const lines = $derived(sentences.slice(0, MOST_SENTENCES).map((sentence) => ({ speaker, text: sentence })));

  /** Each with those before it, as in a game. */
  const outputOf = (place: number): Promise<TextOutput> =>
    text.predictLast(lines.slice(Math.max(0, place - text.lookBack), place + 1), players);
</script>

<Dialog title="Sentence by sentence" {onclose}>
  <ol class="stack">
    {#each lines as line, place (place)}
      <li>
        <p dir="auto">{line.text}</p>
        <div class="row">
          {#await outputOf(place)}
            <span class="muted small">Reading…</span>
          {:then output}
            {const prediction = $derived(results.fromText(output))}
            <MovePhrases heard={prediction?.moves} />
            {#each prediction?.strategies ?? [] as strategy (strategy)}
              <StrategyChip {strategy} probability={prediction?.probabilities[strategy]} />
            {:else}
              <span class="muted small">{NO_STRATEGY}</span>
            {/each}
          {:catch error}
            <span class="problem small">{messageOf(error)}</span>
          {/await}
        </div>
      </li>
    {/each}
  </ol>
  {#if sentences.length > lines.length}
    <p class="muted">
      These are the first {MOST_SENTENCES}. For all of them, paste the text as a transcript.
    </p>
  {/if}
</Dialog>
