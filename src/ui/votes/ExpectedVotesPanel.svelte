<script lang="ts">
  import { drawExpectedVotes, expectedVotesTable, type VoteMoment } from '../../charts/expected-votes';
  import { timeScale } from '../../charts/time-axis';
  import { formatTime } from '../../game/clock';
  import { forecastOf } from '../../votes/forecast';
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { useLens } from '../state/lens.svelte';

  /** Moments times pairs. It allows a moment for each utterance of a usual game, and keeps a long one quick. */
  const MOST_PAIRS = 4000;

  const { votes, library, playback } = useLens();
  const clock = $derived(library.current?.clock);
  const duration = $derived(clock?.duration ?? 0);
  const names = $derived(votes.players.map(({ name }) => name));
  const allRead = $derived(votes.read === votes.game?.utterances.length);

  const moments = $derived.by((): VoteMoment[] => {
    const tally = votes.tallyAt(0);
    if (!tally || !clock || !allRead) return [];
    const steps = Math.min(votes.read, Math.ceil(MOST_PAIRS / names.length ** 2));
    let time = 0;
    return Array.from({ length: steps + 1 }, (_, step) => {
      const heard = Math.round((votes.read * step) / steps);
      tally.advanceTo(heard);
      time = Math.max(time, clock.moments[heard - 1]?.time ?? 0);
      return {
        time,
        heard,
        expectedVotes: forecastOf(tally, votes.weightsOf(votes.model), names.length).expectedVotes,
      };
    });
  });

  const atPlayhead = $derived(
    names.map((name, index) => `${name} ${votes.forecast?.expectedVotes[index]?.toFixed(1)}`).join(', '),
  );

  function seek({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) playback.seek(timeScale(duration, width).invert(clientX - left));
  }
</script>

{#if votes.reader}
  <div class="panel">
    <ChartFrame title="Expected votes over time" table={() => expectedVotesTable({ names, moments })}>
      {#snippet children({ width, fontSize })}
        <svg {@attach (svg) => drawExpectedVotes(svg, { names, moments, duration, width, fontSize })}></svg>
        <!-- The page's arrow keys move it. -->
        <div
          class="scrubber"
          role="slider"
          tabindex="0"
          aria-label="Suspicion at a moment of the game"
          aria-valuemin={0}
          aria-valuemax={Math.ceil(duration)}
          aria-valuenow={Math.round(Math.min(playback.time, duration))}
          aria-valuetext="{formatTime(playback.time)}: {atPlayhead}"
          onpointerdown={seek}
          onpointermove={seek}
        >
          <div style:translate="{timeScale(duration, width)(playback.time) - 1}px"></div>
        </div>
      {/snippet}
    </ChartFrame>
  </div>
{/if}

<style>
  .scrubber {
    position: absolute;
    inset: 0;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }
  .scrubber div {
    height: 100%;
    border-inline-start: 2px solid var(--ink);
    width: 0;
  }
</style>
