<script lang="ts">
  import type { Factor, Question } from '../../analysis/compare/question';
  import { use } from '../../session';
  import { Comparing } from './comparing.svelte';

  const MOST_FACTORS = 3;

  let { question, factors }: { question: Question; factors: Factor[] } = $props();
  const comparing = use(Comparing);
  const places = $derived([...question.by, null].slice(0, MOST_FACTORS));
  const keyOf = (factor: Factor | null): string =>
    factor ? `${factor.own ? 'own:' : ''}${factor.name}` : '';

  function choose(place: number, key: string): void {
    const chosen = places.with(place, factors.find((one) => keyOf(one) === key) ?? null);
    comparing.by = chosen.filter((one) => one !== null);
  }
</script>

{#snippet options(own: boolean, chosen: Factor | null)}
  {#each factors.filter((one) => one.own === own && (one === chosen || !question.by.includes(one))) as one (one.name)}
    <option value={keyOf(one)}>{one.title}</option>
  {/each}
{/snippet}

<section class="panel row" aria-label="What to compare">
  <select aria-label="What to count" bind:value={comparing.of}>
    <option value="strategies">Strategies</option>
    <option value="moves">Moves</option>
  </select>
  <select aria-label="Rate" bind:value={comparing.per}>
    <option value="utterance">for each utterance</option>
    <option value="minute">for each minute</option>
  </select>
  {#each places as factor, place (place)}
    <label class="row">
      {place === 0 ? 'by' : 'and'}
      <select
        aria-label="Group by, {place + 1}"
        bind:value={() => keyOf(factor), (key) => choose(place, key)}
      >
        <option value="">{place === 0 ? 'Nothing' : 'Nothing more'}</option>
        {@render options(false, factor)}
        {#if factors.some(({ own }) => own)}
          <optgroup label="Your tags and columns">{@render options(true, factor)}</optgroup>
        {/if}
      </select>
    </label>
  {/each}
  <select
    class="whose"
    aria-label="Whose labels"
    bind:value={() => question.labels, (labels) => (comparing.labels = labels)}
  >
    <option value="model">The model’s labels</option>
    <option value="person">A person’s labels</option>
    <option value="mixed">A person’s, else the model’s</option>
  </select>
  <label class="row small">
    <input type="checkbox" bind:checked={comparing.everyone} /> Narrators and hosts too
  </label>
</section>

<style>
  select {
    max-width: 15rem;
  }
  @media (min-width: 900px) {
    .whose {
      margin-inline-start: auto;
    }
  }
</style>
