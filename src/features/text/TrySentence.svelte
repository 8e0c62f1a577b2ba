<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import StrategyChip from '../../controls/StrategyChip.svelte';
  import { sentencesIn, wordCount } from '../../formats/transcripts/speech';
  import type { Prediction } from '../../game/analysis';
  import { isAbort, messageOf } from '../../game/errors';
  import type { Player } from '../../game/game';
  import { NO_STRATEGY } from '../../game/strategy';
  import { Library, Results, use } from '../../session';
  import { languageWarning } from '../../strategy/language';
  import type { Line, TextOutput } from '../../strategy/text-output';
  import { TextStage } from './text-stage.svelte';

  /** From this many words, several sentences are a paragraph. */
  const PARAGRAPH_WORDS = 20;

  interface Props {
    sentence?: string;
    chosenSpeaker?: string | null;
    /** Whom a sentence can be about. The open game's unless given. */
    players?: readonly Player[];
    /** Beside the choice of speaker. */
    controls?: Snippet;
    /** Told of each answer, and of null when there is none. */
    onanswer?: (answer: { line: Line; prediction: Prediction } | null) => void;
  }

  let {
    sentence = $bindable(''),
    chosenSpeaker = $bindable(null),
    players: given,
    controls,
    onanswer,
  }: Props = $props();
  const [library, results, text] = [use(Library), use(Results), use(TextStage)];
  const players = $derived(given ?? library.current?.game.players);
  const speaker = $derived(players?.some(({ name }) => name === chosenSpeaker) ? chosenSpeaker : null);
  /** All that the answer depends on; null while nothing is typed. */
  const question = $derived(
    sentence.trim() ? { line: { speaker, text: sentence }, players, edition: text.model.edition } : null,
  );
  let answer = $state.raw<{ to: { line: Line }; output?: TextOutput; failure?: string } | null>(null);
  let asking = false;

  /** One call at a time, always for the newest text, so that fast typing builds no queue. */
  async function ask(): Promise<void> {
    if (asking) return;
    asking = true;
    while (question && answer?.to !== question) {
      const to = question;
      try {
        answer = { to, output: await text.predictLast([to.line], to.players ?? []) };
      } catch (error) {
        answer = { to, failure: isAbort(error) ? 'Stopped. Type to try again.' : messageOf(error) };
      }
    }
    if (!question) answer = null;
    asking = false;
  }

  $effect(() => {
    void question;
    untrack(() => void ask());
  });

  const warning = $derived(languageWarning([sentence], text.model.manifest?.language));
  const sentences = $derived(wordCount(sentence) < PARAGRAPH_WORDS ? [] : sentencesIn(sentence));
  let splitting = $state(false);
  const prediction = $derived(answer?.output && results.fromText(answer.output));
  $effect(() => onanswer?.(answer && prediction ? { line: answer.to.line, prediction } : null));

  /** The sentence stays to be read, and the next one takes its place. */
  function endAtEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.select();
  }
</script>

<div class="row tight">
  <textarea
    rows="1"
    dir="auto"
    aria-label="Try a sentence"
    placeholder="Try a sentence…"
    autocomplete="off"
    bind:value={sentence}
    onkeydown={endAtEnter}></textarea>
  {#if players?.length}
    <select aria-label="Said by" bind:value={() => speaker, (name) => (chosenSpeaker = name)}>
      <option value={null}>Said by…</option>
      {#each players as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
  {/if}
  {@render controls?.()}
  <output class="row" aria-label="Its strategies" aria-busy={question !== null && answer?.to !== question}>
    {#if !sentence.trim()}
      <span class="muted small">Its moves and strategies appear as you type.</span>
    {:else if prediction}
      <MovePhrases heard={prediction.moves} />
      {#each prediction.strategies as strategy (strategy)}
        <StrategyChip {strategy} probability={prediction.probabilities[strategy]} />
      {:else}
        <span class="muted">{NO_STRATEGY}</span>
      {/each}
      {#if warning}<span class="muted small">This {warning}</span>{/if}
    {:else}
      <span class="muted small">{answer?.failure ?? 'Starting the text model…'}</span>
    {/if}
  </output>
  {#if sentences.length > 1}
    <p class="muted small">
      The model learnt from single sentences.
      <button class="link" aria-haspopup="dialog" onclick={() => (splitting = true)}>
        Split into {sentences.length}
      </button>
    </p>
  {/if}
</div>
{#if splitting}
  <Lazy
    load={() => import('./SentenceBySentence.svelte')}
    props={{ sentences, speaker, players, onclose: () => (splitting = false) }}
  />
{/if}

<style>
  textarea {
    flex: 1 1 9rem;
    width: 0;
    max-height: calc(var(--sentence-lines, 3) * 1lh + 0.5rem + 2px);
    field-sizing: content;
    resize: none;
  }
  select {
    max-width: 7em;
    padding-inline: 0.2rem;
    text-overflow: ellipsis;
  }
  output {
    flex-basis: 100%;
    min-height: 1.4em;
  }
</style>
