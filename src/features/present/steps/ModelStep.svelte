<script lang="ts">
  import { MODE_NAMES, MODE_WORDS } from '../../../game/analysis';
  import { Library, use } from '../../../session';
  import { CROPS, hasFeatures } from '../../../video/features';
  import { EmbeddingStrip, Scores } from '../../how';
  import { TextStage } from '../../text';
  import { VideoStage } from '../../video';
  import FittedText from '../FittedText.svelte';
  import type { Material } from '../material.svelte';
  import Recording from '../Recording.svelte';
  import Slide from '../Slide.svelte';
  import Speaker from '../Speaker.svelte';
  import Unread from '../Unread.svelte';

  const TITLES = ['The model reads a line', 'Then the lines before it', 'Then it watches the video'];
  const EARLIER_SHOWN = 3;

  /** The paper's Figure 2, to which each click adds one input. */
  let { material, part }: { material: Material; part: number } = $props();
  const [library, text, video] = [use(Library), use(TextStage), use(VideoStage)];
  const open = $derived(library.current);
  /** It stays while it is shown, even if the video's answers arrive and favour another. */
  let line = $state(-1);
  $effect.pre(() => {
    if (line < 0) line = material.liveLine ?? -1;
  });
  const mode = $derived(material.modes[part] ?? 'base');
  const utterance = $derived(open?.game.utterances[line]);
  const probabilities = $derived(material.predictionsIn(mode)[line]?.probabilities);
  const first = $derived(Math.max(0, line - EARLIER_SHOWN));
  const earlier = $derived(open?.game.utterances.slice(first, line) ?? []);
  const outputs = $derived(open ? text.outputsOf(open) : []);
  const features = $derived(open ? video.featuresOf(open)[line] : undefined);
  const hasVideo = $derived(material.modes.includes('context+video'));
</script>

{#snippet encoder(name: string, embeddings: (Float32Array | undefined)[], rows: number)}
  <span class="arrow" aria-hidden="true">→</span>
  <div class="stack tight encoder">
    <h2>{name}</h2>
    {#each embeddings as values, place (place)}<EmbeddingStrip {values} {rows} />{/each}
  </div>
  <span class="arrow" aria-hidden="true">→</span>
{/snippet}

<Slide
  title={TITLES[part]}
  credit="Our model, after the paper’s Figure 2. A strategy counts once its bar passes the tick."
>
  {#if utterance && probabilities}
    <div class="columns">
      <div class="inputs">
        <section class="lane" aria-label="The line">
          <div class="stack input">
            <Speaker name={utterance.speaker} />
            <FittedText {utterance} largest={1.4} />
          </div>
          {@render encoder('Text encoder', [outputs[line]?.embedding], 8)}
        </section>
        <section class={['lane', { due: part < 1 }]} aria-label="The lines before it">
          <ol class="input">
            {#each earlier as { id, speaker, text: said } (id)}
              <li class="one-line"><Speaker name={speaker} /> {said}</li>
            {:else}
              <li class="muted">Nothing was said before it.</li>
            {/each}
          </ol>
          {@render encoder(
            'Context',
            earlier.map((_, place) => outputs[first + place]?.embedding),
            3,
          )}
        </section>
        <section class={['lane', { due: part < (hasVideo ? 2 : 1) }]} aria-label="The video">
          {#if hasVideo}
            <div class="input clip">
              {#if part === 2}<Recording {line} />{/if}
              <span class="muted">Left, centre and right</span>
            </div>
            {@render encoder(
              'Video encoder',
              hasFeatures(features) ? CROPS.map((crop) => features[crop]) : [],
              6,
            )}
          {:else}
            <p class="muted unseen">The paper also adds the video. These labels come from the words alone.</p>
          {/if}
        </section>
      </div>
      <div class="stack tight panel">
        <h2>{MODE_WORDS[mode]} <span class="muted">{MODE_NAMES[mode]}</span></h2>
        <Scores {mode} {probabilities} tall />
      </div>
    </div>
  {:else}
    <Unread />
  {/if}
</Slide>

<style>
  div.columns.columns {
    --columns: minmax(0, 1fr) 16rem;
    column-gap: 0.4rem;
  }
  .inputs {
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: 0.6rem;
  }
  .lane {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto 9.6rem auto;
    align-items: center;
    gap: 0.4rem;
  }
  .due {
    visibility: hidden;
  }
  .input {
    align-content: center;
    gap: 0;
    height: 100%;
    padding: 0.5rem 0.7rem;
    background: var(--raised);
    border-radius: var(--radius);
  }
  .clip {
    display: grid;
    grid-template: minmax(0, 1fr) / 11rem 1fr;
    align-items: center;
    gap: 0.7rem;
  }
  .clip > :global(.picture) {
    height: 100%;
  }
  /* The encoder sees the picture without the names and arrows that the page draws on it. */
  .clip :global(svg) {
    display: none;
  }
  .encoder {
    padding: 0.5rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    text-align: center;
  }
  .arrow {
    color: var(--accent);
  }
  .unseen {
    grid-column: 1 / 4;
    padding-inline: 0.7rem;
  }
  @media (orientation: portrait) {
    .inputs,
    .lane {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }
    .due,
    .arrow {
      display: none;
    }
  }
</style>
