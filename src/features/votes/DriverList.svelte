<script lang="ts">
  import { format } from 'd3';
  import { percent } from '../../charts/marks';
  import { playerColour } from '../../charts/palette';
  import type { Pair } from '../../charts/vote-graph';
  import { WEIGHT_COLOURS } from '../../charts/vote-weights';
  import { formatTime } from '../../game/clock';
  import { Library, Playback, use } from '../../session';
  import { driversOf } from '../../votes/forecast';
  import { VoteState } from './vote-state.svelte';

  const MOST_LISTED = 30;
  const signed = format('+.2f');

  let { pair }: { pair: Pair } = $props();
  const [library, playback, votes] = [use(Library), use(Playback), use(VoteState)];
  /** Seeking to a line goes back before the later ones, so the list holds still once one is chosen. */
  let heldAt = $state<number | null>(null);
  const heard = $derived(Math.min(heldAt ?? votes.heard, votes.read));

  const why = $derived.by(() => {
    const [tally, open] = [votes.tallyAt(heard), library.current];
    if (!tally || !open) return null;
    const weights = votes.weightsOf(votes.model);
    const drivers = driversOf(tally, weights, pair.voter, pair.candidate).filter(
      ({ features }) => features.length > 0,
    );
    return {
      probability: tally.probabilitiesOf(pair.voter, weights)[pair.candidate] ?? 0,
      unlisted: drivers.length - MOST_LISTED,
      lines: drivers.slice(0, MOST_LISTED).map((driver) => ({
        ...driver,
        said: open.game.utterances[driver.utterance],
        time: open.clock.timed ? formatTime(open.clock.moments[driver.utterance]?.time ?? 0) : '',
      })),
    };
  });

  function close(): void {
    document.querySelector<SVGElement>('.arrow[aria-pressed=true]')?.focus();
    votes.select(null);
  }

  function closeAtEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }

  function seek(utterance: number): void {
    heldAt = heard;
    playback.select(utterance);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="drivers small" onkeydown={closeAtEscape}>
  <div class="row">
    <h3>
      <span style:color={playerColour(pair.voter)}>{votes.players[pair.voter]?.name}</span> →
      <span style:color={playerColour(pair.candidate)}>{votes.players[pair.candidate]?.name}</span>: {percent(
        why?.probability ?? 0,
      )}
    </h3>
    {#if heard !== votes.heard}
      <button class="quiet muted" title="Follow the playhead again" onclick={() => (heldAt = null)}>
        After {heard} utterances. Update
      </button>
    {/if}
    <button class="quiet close" aria-label="Close the utterances" onclick={close}>✕</button>
  </div>
  <ol aria-label="Utterances behind this vote">
    {#each why?.lines ?? [] as { utterance, effect, features, reason, said, time } (utterance)}
      <li>
        <button
          class="quiet"
          disabled={!said}
          aria-current={said && playback.index === utterance}
          onclick={() => seek(utterance)}
        >
          <span
            class="effect number"
            style:border-color={WEIGHT_COLOURS[effect > 0 ? 'positive' : 'negative']}
          >
            {signed(effect)}
          </span>
          <span>
            <strong>{reason}</strong>{#if said}{time && ` at ${time}`}: <q>{said.text}</q>{/if}
            <span class="muted features">
              {features
                .slice(0, 2)
                .map(({ label }) => label)
                .join(' · ')}
            </span>
          </span>
        </button>
      </li>
    {:else}
      <li class="muted">
        Nothing said so far counts for or against this vote. It rests on what is said of the others.
      </li>
    {/each}
    {#if why && why.unlisted > 0}<li class="muted">And {why.unlisted} that count for less.</li>{/if}
  </ol>
</div>

<style>
  .drivers {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.1em;
  }
  .row button {
    padding: 0 0.4rem;
  }
  .close {
    margin-inline-start: auto;
  }
  ol {
    overflow-y: auto;
  }
  li button {
    display: grid;
    grid-template-columns: 3.6em 1fr;
    gap: 0.4em;
    width: 100%;
    padding: 0.15rem 0;
    text-align: start;
    outline-offset: -2px;
  }
  li button.quiet[aria-current='true'] {
    background: var(--selected);
  }
  li button:disabled {
    opacity: 1;
  }
  .effect {
    padding-inline-end: 0.3em;
    border-inline-end: 3px solid;
  }
  .features {
    display: block;
  }
</style>
