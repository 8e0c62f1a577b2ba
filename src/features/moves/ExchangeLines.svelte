<script lang="ts">
  import { EXCHANGE_KINDS, type Direction } from '../../analysis/who-to-whom';
  import MovePhrases from '../../controls/MovePhrases.svelte';
  import { movesOf } from '../../game/moves';
  import { Playback, Results, use } from '../../session';
  import { MoveState } from './move-state.svelte';

  const LINES_AT_A_TIME = 40;

  let { direction, onclose }: { direction: Direction; onclose: () => void } = $props();
  const [moves, playback, results] = [use(MoveState), use(Playback), use(Results)];
  /** Seeking to a line goes back before the later ones, which must not leave the list for that. */
  let heldAt = $state(0);
  let most = $state(LINES_AT_A_TIME);

  const isOfCell = ({ kind, players }: { kind: string; players: string[] }): boolean =>
    players[0] === direction.target && EXCHANGE_KINDS.some((one) => one === kind);
  const said = $derived(
    moves
      .saidBefore(Math.max(heldAt, moves.heard))
      .filter((one) => one.speaker === direction.speaker && one.moves.some(isOfCell)),
  );

  function seek(line: number): void {
    heldAt = Math.max(heldAt, moves.heard);
    playback.select(line);
  }
</script>

<!-- Under the chart, it would open out of sight. -->
<div class="lines ruled small" {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
  <div class="row spread">
    <h3>{direction.speaker} to {direction.target}</h3>
    <button class="quiet" aria-label="Close the lines" onclick={onclose}>✕</button>
  </div>
  <ol aria-label="Lines of {direction.speaker} to {direction.target}">
    {#each said.slice(0, most) as { line, given } (line)}
      {const utterance = $derived(moves.lines[line])}
      {const ofCell = $derived(movesOf(utterance ?? {}, results.predictions[line]).filter(isOfCell))}
      <li>
        <button
          class={['quiet', { muted: line >= moves.heard }]}
          aria-current={playback.index === line}
          onclick={() => seek(line)}
        >
          <span class="muted number">{moves.timeOf(line)}</span>
          <span>
            <MovePhrases given={given ? ofCell : undefined} heard={ofCell} />
            <span dir="auto">{utterance?.text}</span>
          </span>
        </button>
      </li>
    {:else}
      <li class="muted">No accusation, defence or question so far.</li>
    {/each}
    {#if said.length > most}
      <li>
        <button class="link" onclick={() => (most += LINES_AT_A_TIME)}>
          More of the {said.length} lines
        </button>
      </li>
    {/if}
  </ol>
</div>

<style>
  .lines {
    padding-top: 0.2rem;
    overflow-wrap: anywhere;
  }
  .row {
    flex-wrap: nowrap;
  }
  .row button {
    padding: 0 0.4rem;
  }
  ol {
    max-height: 7rem;
    overflow-y: auto;
  }
  li .quiet {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5em;
    width: 100%;
    padding: 0.15rem 0.2rem;
    text-align: start;
    outline-offset: -2px;
  }
  li button.quiet[aria-current='true'] {
    background: var(--selected);
  }
</style>
