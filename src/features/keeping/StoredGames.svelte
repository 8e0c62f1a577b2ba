<script lang="ts">
  import { saveFile } from '../../controls/save-file';
  import { Keeper, Library, Navigation, use } from '../../session';
  import type { UnreadableWork, WorkSummary } from '../../storage/work-records';
  import DeleteButton from './DeleteButton.svelte';

  const ROWS_AT_A_TIME = 25;
  const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  interface Props {
    summaries: WorkSummary[];
    unreadable: UnreadableWork[];
    /** Runs a job, reports its failure and reads the lists again. */
    attempt: (job: Promise<unknown>) => void;
  }

  let { summaries, unreadable, attempt }: Props = $props();
  const [keeper, library, navigation] = [use(Keeper), use(Library), use(Navigation)];
  let rows = $state(ROWS_AT_A_TIME);

  const hasWork = ({ corrected, received }: WorkSummary): number => Number(corrected || Boolean(received));
  const sorted = $derived(
    summaries.toSorted((one, other) => hasWork(other) - hasWork(one) || other.savedAt - one.savedAt),
  );
  const untouched = $derived(summaries.filter((summary) => !hasWork(summary)));
  const remove = (games: { key: string }[]): void => attempt(keeper.delete(games.map(({ key }) => key)));

  async function reopen(key: string, button: HTMLElement): Promise<void> {
    const dialog = button.closest('dialog');
    await navigation.showGame(await keeper.reopen(key));
    dialog?.close();
  }

  async function downloadRecord({ key, title }: UnreadableWork): Promise<void> {
    const record = JSON.stringify(await keeper.work.raw(key));
    saveFile(title, 'record.json', new Blob([record], { type: 'application/json' }));
  }
</script>

{#if summaries.length + unreadable.length === 0}
  <p class="muted">No games are stored.</p>
{:else}
  <ul aria-label="Stored games">
    {#each unreadable as record (record.key)}
      <li>
        <span>{record.title} <small class="caution">Cannot be opened: {record.problem}.</small></span>
        <button aria-label="Download {record.title}" onclick={() => attempt(downloadRecord(record))}>
          Download
        </button>
        <DeleteButton what={record.title} confirm ondelete={() => remove([record])} />
      </li>
    {/each}
    {#each sorted.slice(0, rows) as summary (summary.key)}
      {const open = $derived(library.games.find((one) => one === keeper.byKey(summary.key)?.open))}
      <li>
        <span>
          {summary.title}
          <small class="muted">
            {summary.corrected ? 'Corrected' : summary.received ? 'Received with corrections' : 'Opened'}
            {DATE.format(summary.savedAt)} · {summary.labelled} of {summary.utterances} utterances labelled
          </small>
        </span>
        {#if open}
          <button aria-label="Close {summary.title}" onclick={() => library.close(open)}>Close</button>
        {/if}
        <button
          aria-label="Show {summary.title}"
          onclick={({ currentTarget }) => attempt(reopen(summary.key, currentTarget))}
        >
          Show
        </button>
        <DeleteButton
          what={summary.title}
          confirm={hasWork(summary) > 0}
          ondelete={() => remove([summary])}
        />
      </li>
    {/each}
  </ul>
  {#if summaries.length > 1}
    <div class="row">
      {#if summaries.length > rows}
        <button onclick={() => (rows += ROWS_AT_A_TIME)}>List more of the {summaries.length} games</button>
      {/if}
      {#if untouched.length && untouched.length < summaries.length}
        <DeleteButton
          label="Delete the {untouched.length} uncorrected"
          what="games"
          confirm
          ondelete={() => remove(untouched)}
        />
      {/if}
      <DeleteButton label="Delete all" what="games" confirm ondelete={() => remove(summaries)} />
    </div>
  {/if}
{/if}
