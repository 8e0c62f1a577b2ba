<script lang="ts">
  import { factorsOf } from '../../analysis/compare/factors';
  import type { Question } from '../../analysis/compare/question';
  import { givenMeasures } from '../../analysis/compare/tally';
  import { counted } from '../../game/wording';
  import { Library, Navigation, use } from '../../session';
  import { GameSet, RunModel, TagsButton } from '../library';
  import { TextStage } from '../text';
  import { Comparing } from './comparing.svelte';
  import ComparisonPanels from './ComparisonPanels.svelte';
  import QuestionBar from './QuestionBar.svelte';

  const [comparing, set, text] = [use(Comparing), use(GameSet), use(TextStage)];
  const [library, navigation] = [use(Library), use(Navigation)];
  const games = $derived(set.members.map(({ game }) => game));
  const factors = $derived(factorsOf(games));
  const isMostlyLabelled = $derived.by(() => {
    const { of } = comparing;
    const lines = games.flatMap(({ utterances }) => utterances);
    return lines.filter((line) => givenMeasures(line, of)).length > lines.length / 2;
  });
  const question: Question = $derived({
    by: comparing.by.flatMap(({ name, own }) =>
      factors.filter((one) => one.name === name && one.own === own),
    ),
    of: comparing.of,
    per: comparing.per,
    labels: comparing.labels ?? (isMostlyLabelled ? 'person' : 'model'),
    everyone: comparing.everyone,
  });

  $effect(() => set.keepCounting());
  // Its manifest has its accuracy and its training data.
  $effect(() => text.model.describe());
  $effect(() => comparing.keepAnswering(set, question));
</script>

<div class="stack">
  {#if games.length}
    <div class="row heading">
      <h2>Compare {counted(games.length, 'game')}</h2>
      <button class="link small" onclick={() => (navigation.view = 'games')}>
        {games.length < library.games.length ? `Of ${library.games.length} open: choose` : 'Choose'} them in the
        Library
      </button>
      <span class="gap"></span>
      <TagsButton games={set.members.map(({ open }) => open)} />
      {#if question.labels !== 'person'}<RunModel {set} />{/if}
    </div>
    <QuestionBar {question} {factors} />
    {#if comparing.problem}<p class="panel problem" role="alert">{comparing.problem}</p>{/if}
    <div class="stack" aria-busy={comparing.stale}>
      {#if comparing.answer}<ComparisonPanels answer={comparing.answer} />{/if}
    </div>
  {:else}
    <div class="panel stack centred empty">
      <h2>{library.games.length ? 'No game is in the set' : 'Compare groups across games'}</h2>
      <p class="muted">
        {library.games.length
          ? 'Tick some games in the Library'
          : 'Open some transcripts, or the public dataset in the Library,'}
        to see how often each strategy and move is used by role, team, player, phase, outcome or a tag of your own.
      </p>
      <button onclick={() => (navigation.view = 'games')}>Go to the Library</button>
    </div>
  {/if}
</div>

<style>
  h2 {
    font-size: 1.3rem;
  }
  .heading {
    min-height: 2rem;
  }
  .gap {
    flex: 1;
  }
  .empty {
    padding: 3rem 1rem;
  }
  /* Most answers come sooner, and need not flicker. */
  [aria-busy='true'] {
    opacity: 0.6;
    transition: opacity 0s 0.4s;
  }
</style>
