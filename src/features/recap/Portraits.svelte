<script lang="ts">
  import { LABELS, shareOf, type Label } from '../../analysis/label-counts';
  import { styleOfLabel } from '../../charts/label-shares';
  import { percent } from '../../charts/marks';
  import { colourOfName } from '../../charts/palette';
  import type { Player } from '../../game/game';
  import { NO_STRATEGY } from '../../game/strategy';
  import Name from './Name.svelte';
  import type { Portrait } from './recap';
  import { PLAIN_WORDS } from './talk-style';

  let { players, portraits }: { players: readonly Player[]; portraits: readonly Portrait[] } = $props();
  const wordsFor = (label: Label): string => (label === NO_STRATEGY ? 'other talk' : PLAIN_WORDS[label].many);
</script>

{#snippet swatch(label: Label, share?: number)}
  {const { colour, ink, mark } = $derived(styleOfLabel(label))}
  <span class="swatch" style:background={colour} style:color={ink} style:flex-grow={share && 100 * share}>
    <span>{mark}</span>
  </span>
{/snippet}

<section>
  <h3>How everyone talked</h3>
  <ul class="portraits">
    {#each portraits as { name, nickname, inWords, counts } (name)}
      {const used = $derived(LABELS.filter((label) => shareOf(counts, label) > 0))}
      <li class="card" style:border-top-color={colourOfName(players, name)}>
        <h4>
          {#if name === null}The whole table{:else}<Name {players} of={name} />{/if}
          <i>{nickname}</i>
        </h4>
        <p class="aside">{inWords}</p>
        {#if used.length > 0}
          <div
            class="mix"
            role="img"
            aria-label={used
              .map((label) => `${wordsFor(label)} ${percent(shareOf(counts, label))}`)
              .join(', ')}
          >
            {#each used as label (label)}{@render swatch(label, shareOf(counts, label))}{/each}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <ul class="key aside" aria-label="The bars’ colours">
    {#each LABELS as label (label)}<li>{@render swatch(label)} {wordsFor(label)}</li>{/each}
  </ul>
</section>
