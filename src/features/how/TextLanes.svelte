<script lang="ts">
  import type { Utterance } from '../../game/game';
  import { use, type OpenGame } from '../../session';
  import { TextStage } from '../text';
  import EmbeddingStrip from './EmbeddingStrip.svelte';
  import Lane from './Lane.svelte';
  import Step from './Step.svelte';

  const MOST_TOKENS = 60;

  let { open, index, utterance }: { open: OpenGame; index: number; utterance: Utterance } = $props();
  const text = use(TextStage);
  const manifest = $derived(text.model.manifest);
  const outputs = $derived(text.outputsOf(open));
  const first = $derived(Math.max(0, index - (manifest?.contextLength ?? 0)));
  const earlier = $derived(open.game.utterances.slice(first, index));
  const tokensOf = async (said: string) => (await text.model.client()).tokensOf(said);
  const tokenising = $derived(manifest ? tokensOf(utterance.text) : []);

  function markOf({ speaker }: Utterance): string {
    if (speaker === null || utterance.speaker === null) return 'unknown';
    return speaker === utterance.speaker ? 'same' : 'other';
  }
</script>

<Lane mode="base" title="the words alone" probabilities={outputs[index]?.base}>
  {#snippet input()}
    <Step title="Tokens" about="The pieces that the model knows, each with its number.">
      {#await tokenising then tokens}
        <ol class="row tight tokens">
          {#each tokens.slice(0, MOST_TOKENS) as { token, id }, place (place)}
            <li><span>{token}</span> <span class="id muted">{id}</span></li>
          {/each}
          {#if tokens.length > MOST_TOKENS}<li>and {tokens.length - MOST_TOKENS} more</li>{/if}
        </ol>
      {:catch}
        <p class="small muted">The text model is not running.</p>
      {/await}
    </Step>
  {/snippet}
  {#snippet middle()}
    <Step
      title="Embedding"
      about="A transformer reads them once and gives {manifest?.embeddingSize ??
        'a list of'} numbers. One layer scores those."
    >
      <EmbeddingStrip values={outputs[index]?.embedding} rows={8} />
    </Step>
  {/snippet}
</Lane>

<Lane mode="context" title="with context" probabilities={outputs[index]?.context}>
  {#snippet input()}
    <Step title="Earlier lines" about="What was said just before; never what comes later.">
      <ol class="small">
        {#each earlier as line, place (place)}
          <li class="one-line" title={line.text}><b>{line.speaker}</b> {line.text}</li>
        {:else}
          <li>{index ? 'None are read.' : 'Nothing yet: this is the first utterance.'}</li>
        {/each}
      </ol>
    </Step>
  {/snippet}
  {#snippet middle()}
    <Step
      title="Attention"
      about="A small head reads their embeddings, marked by speaker, and corrects Base."
    >
      <ol class="small">
        {#each earlier as line, place (place)}
          <li class="marked">
            <span class={markOf(line)}>{markOf(line)} <span class="visually-hidden">speaker</span></span>
            <EmbeddingStrip values={outputs[first + place]?.embedding} rows={3} />
          </li>
        {/each}
      </ol>
    </Step>
  {/snippet}
</Lane>

<style>
  .tokens li {
    display: grid;
    place-items: center;
    padding: 0.05rem 0.35rem;
    background: var(--selected);
    border-radius: 0.3rem;
    line-height: 1.2;
  }
  .id {
    font-size: 0.68rem;
  }
  .marked {
    position: relative;
    display: grid;
    grid-template-columns: 4rem 1fr;
    align-items: center;
    color: var(--muted);
  }
  .same {
    color: var(--accent);
    font-weight: 700;
  }
</style>
