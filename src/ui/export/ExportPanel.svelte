<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ExportFormat } from '../../formats/exports';
  import { counted } from '../../formats/reading';
  import { isAbort, messageOf } from '../../game/errors';
  import { WorkerBridge } from '../../workers/bridge';
  import type { WriterApi } from '../../workers/writer.worker';
  import { download } from '../download';
  import { useLens } from '../state/lens.svelte';

  const FORMATS: { format: ExportFormat; name: string; purpose: string }[] = [
    {
      format: 'analysis',
      name: 'Analysis file',
      purpose: 'Everything, to open here again or to read in a script.',
    },
    {
      format: 'csv',
      name: 'CSV',
      purpose: 'A row for each utterance, for a spreadsheet or R. No vote predictions.',
    },
    {
      format: 'dataset',
      name: 'Dataset JSON',
      purpose: 'In the layout of Werewolf Among Us, to train on a person’s labels.',
    },
    { format: 'webvtt', name: 'WebVTT', purpose: 'Subtitles that show the labels. No roles or votes.' },
    {
      format: 'elan',
      name: 'ELAN',
      purpose: 'Tiers of speech and labels for each speaker. No roles or votes.',
    },
  ];

  const { library, results, notices } = useLens();
  const writer = new WorkerBridge<WriterApi>({
    stage: 'export',
    spawn: () => new Worker(new URL('../../workers/writer.worker.ts', import.meta.url), { type: 'module' }),
  });
  let everyGame = $state(false);
  let pending = $state(0);
  let message = $state('');
  let failed = $state(false);
  let closed = false;

  const games = $derived(everyGame ? library.games : library.current ? [library.current] : []);
  const utterances = $derived(games.flatMap(({ game }) => game.utterances));
  const labelled = $derived(utterances.filter(({ labels }) => labels !== null).length);

  /** Goes on after the dialog is closed, because many games can take minutes to analyse. */
  async function save(format: ExportFormat, name: string): Promise<void> {
    const chosen = games;
    const title = chosen.length === 1 ? (chosen[0]?.game.title ?? '') : counted(chosen.length, 'game');
    [message, failed] = ['The file is saved once the model has read every utterance…', false];
    pending++;
    try {
      const analysis = await results.analysis(chosen);
      const videoNames = chosen.map(({ video }) => video?.name);
      const { extension, content } = await writer.call((remote) =>
        remote.write(format, analysis, videoNames),
      );
      download(title, extension, content);
      message = `${name} saved.`;
    } catch (error) {
      [message, failed] = [
        `Nothing was saved: ${isAbort(error) ? 'the analysis was cancelled.' : messageOf(error)}`,
        true,
      ];
      if (closed && !isAbort(error)) notices.show({ key: 'export', level: 'error', text: message });
    } finally {
      if (--pending === 0 && closed) writer.stop();
    }
  }

  onDestroy(() => {
    closed = true;
    if (pending === 0) writer.stop();
  });
</script>

{#if library.games.length > 1}
  <div class="row scope" role="radiogroup" aria-label="Games to export">
    <label><input type="radio" name="scope" value={false} bind:group={everyGame} /> This game</label>
    <label>
      <input type="radio" name="scope" value={true} bind:group={everyGame} /> All {library.games.length} open games
    </label>
  </div>
{/if}
<div class="formats">
  {#each FORMATS as { format, name, purpose } (format)}
    <button
      class={{ primary: format === 'analysis' }}
      aria-describedby="export-{format}"
      onclick={() => save(format, name)}
    >
      {name}
    </button>
    <span id="export-{format}" class="muted">{purpose}</span>
  {/each}
</div>
<p class="small">
  A person has labelled {labelled.toLocaleString('en')} of {counted(utterances.length, 'utterance')}. Every
  file keeps those labels apart from the model’s.
</p>
<p role="status" class={{ failed }}>{message}</p>

<style>
  .scope {
    column-gap: 1rem;
  }
  .formats {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: center;
    gap: var(--gap);
  }
  [role='status'] {
    min-height: 1.35em;
    color: var(--good);
  }
  [role='status'].failed {
    color: var(--danger);
  }
</style>
