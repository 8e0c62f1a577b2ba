<script lang="ts">
  import { percent } from '../../charts/marks';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { TurningPointState } from './turning-point-state.svelte';
  import { VoteState } from './vote-state.svelte';

  const [library, playback] = [use(Library), use(Playback)];
  const [turningPoints, votes] = [use(TurningPointState), use(VoteState)];
  const open = $derived(library.current);
</script>

{#if open && votes.reader}
  <section class="stack tight" aria-label="Turning points">
    <p class="muted small">The lines so far that moved the predicted outcome most.</p>
    <ol class="small">
      {#each turningPoints.points as { utterance, outcome, before, after, reason }, place (utterance)}
        <li>
          <button
            class="quiet"
            aria-current={playback.index === utterance}
            onclick={() => turningPoints.seek(utterance)}
          >
            <span class="pin">{place + 1}</span>
            <span class="one-line" title={reason}>
              <strong>{reason}</strong>
              {#if open.clock.timed}at {formatTime(open.clock.moments[utterance]?.time ?? 0)}{/if}
            </span>
            <q class="muted one-line">{open.game.utterances[utterance]?.text}</q>
            <span class="shift">
              <span class="one-line">{turningPoints.subjectOf(outcome)}:</span>
              <span class="chances">{percent(before)} → <strong>{percent(after)}</strong></span>
            </span>
          </button>
        </li>
      {:else}
        <li class="muted none">
          {turningPoints.ready ? 'No line has moved it yet.' : 'They come once every line is analysed.'}
        </li>
      {/each}
    </ol>
  </section>
{:else}
  <p class="muted">No vote prediction. {votes.obstacle}</p>
{/if}

<style>
  section {
    gap: 0.1rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    display: grid;
    grid-template: 'pin reason shift' 'pin quote shift' / auto minmax(0, 1fr) fit-content(30%);
    gap: 0 0.5em;
    align-items: center;
    width: 100%;
    padding: 0.2em;
    text-align: start;
    outline-offset: -2px;
  }
  li button.quiet[aria-current='true'] {
    background: var(--selected);
  }
  .pin {
    grid-area: pin;
    width: 1.35em;
    color: var(--on-accent);
    background: var(--accent);
    border-radius: 50%;
    font-weight: 700;
    text-align: center;
  }
  q {
    grid-area: quote;
  }
  .shift {
    display: grid;
    grid-area: shift;
    text-align: end;
    white-space: nowrap;
  }
</style>
