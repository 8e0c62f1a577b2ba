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
  <section class="panel stack tight" aria-label="Turning points">
    <div class="row">
      <h2>Turning points</h2>
      <p class="muted small">The lines so far that moved the predicted outcome most.</p>
    </div>
    <ol class="small">
      {#each turningPoints.points as { utterance, outcome, before, after, reason }, place (utterance)}
        <li>
          <button aria-current={playback.index === utterance} onclick={() => turningPoints.seek(utterance)}>
            <span>
              <span class="pin">{place + 1}</span>
              <strong>{reason}</strong>
              {#if open.clock.timed}at {formatTime(open.clock.moments[utterance]?.time ?? 0)}{/if}
            </span>
            <q class="muted">{open.game.utterances[utterance]?.text}</q>
            <span class="shift">
              {turningPoints.subjectOf(outcome)}:
              <span class="chances">{percent(before)} → <strong>{percent(after)}</strong></span>
            </span>
            <span class="bar" aria-hidden="true">
              <span class="kept" style:width={percent(Math.min(before, after))}></span>
              <span class={after > before ? 'gained' : 'lost'} style:width={percent(Math.abs(after - before))}
              ></span>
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
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(14rem, 18%), 1fr));
    gap: 0.4rem;
  }
  @media (width >= 1050px) {
    ol {
      grid-template-columns: repeat(5, minmax(0, 1fr));
      /* So that the charts below do not jump while the game plays. */
      min-height: 11.5em;
    }
  }
  .none {
    grid-column: 1 / -1;
  }
  button {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    width: 100%;
    height: 100%;
    padding-block: 0.4em;
    text-align: start;
    overflow-wrap: anywhere;
  }
  button[aria-current='true'] {
    background: var(--selected);
  }
  .pin {
    display: inline-block;
    width: 1.35em;
    color: var(--on-accent);
    background: var(--accent);
    border-radius: 50%;
    font-weight: 700;
    text-align: center;
  }
  q {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
  }
  .shift {
    margin-top: auto;
  }
  .chances {
    white-space: nowrap;
  }
  .bar {
    display: flex;
    width: 100%;
    height: 0.5em;
    background: var(--line);
  }
  .kept {
    background: var(--muted);
  }
  .gained {
    background: var(--accent);
  }
  .lost {
    border: 1px dashed var(--ink);
  }
</style>
