<script lang="ts">
  import JobStatus from '../../controls/JobStatus.svelte';
  import type { ExportFormat } from '../../formats/exports';
  import { counted } from '../../game/wording';
  import { Library, Navigation, use } from '../../session';
  import { Exporter } from './exporter';

  type Choice = [format: ExportFormat, name: string, purpose: string];
  const FORMATS: Choice[] = [
    ['analysis', 'Analysis file', 'Everything, to open here again or to read in a script.'],
    ['csv', 'CSV', 'A row for each utterance, for a spreadsheet or R. No vote predictions.'],
    [
      'dataset',
      'Dataset JSON',
      'In the layout of Werewolf Among Us, to train on a person’s labels. No moves.',
    ],
    ['webvtt', 'WebVTT', 'Subtitles that show the labels. No moves, roles or votes.'],
    ['elan', 'ELAN', 'Tiers of speech and labels for each speaker. No moves, roles or votes.'],
  ];
  const TABLES: Choice[] = [
    ['tidy', 'Tidy tables', 'Games, players, utterances, moves, votes and a codebook, for pandas or R.'],
    ['workbook', 'Excel workbook', 'The same tables as sheets of one file.'],
  ];

  const [exporter, library] = [use(Exporter), use(Library)];
  let everyGame = $state(use(Navigation).view === 'compare');
  let atOnce = $state(false);
  let pseudonyms = $state(false);
  exporter.lane.forget();

  const games = $derived(everyGame ? library.games : library.current ? [library.current] : []);
  const utterances = $derived(games.flatMap(({ game }) => game.utterances));
  const labelled = $derived(utterances.filter(({ labels }) => labels !== null).length);
</script>

{#if library.games.length > 1}
  <div class="row scope" role="radiogroup" aria-label="Games to export">
    <label><input type="radio" name="scope" value={false} bind:group={everyGame} /> This game</label>
    <label>
      <input type="radio" name="scope" value={true} bind:group={everyGame} /> All {library.games.length} open games
    </label>
  </div>
{/if}
{#snippet buttons(choices: Choice[], pseudonyms: boolean)}
  {#each choices as [format, name, purpose] (format)}
    <button
      class={{ primary: format === 'analysis' }}
      aria-describedby="export-{format}"
      onclick={() => exporter.save(games, format, name, { atOnce, pseudonyms })}
    >
      {name}
    </button>
    <span id="export-{format}" class="muted">{purpose}</span>
  {/each}
{/snippet}
<div class="formats">
  {@render buttons(FORMATS, false)}
  <div class="ruled"></div>
  {@render buttons(TABLES, pseudonyms)}
</div>
<label class="row small">
  <input type="checkbox" bind:checked={pseudonyms} /> Pseudonyms in these two, in place of names
</label>
<label class="row small">
  <input type="checkbox" bind:checked={atOnce} /> Without the model’s predictions, so that no model is needed
</label>
<p class="small">
  A person has labelled {labelled.toLocaleString('en')} of {counted(utterances.length, 'utterance')}. Every
  file keeps those labels apart from the model’s.
</p>
<JobStatus lane={exporter.lane} stop="Stop saving" />

<style>
  .scope {
    column-gap: 1rem;
  }
  .ruled {
    grid-column: 1 / -1;
    padding: 0;
  }
  .formats {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: center;
    gap: var(--gap);
  }
</style>
