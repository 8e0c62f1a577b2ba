<script lang="ts">
  import { drawExpectedVotes, expectedVotesTable, type VoteMoment } from '../../charts/expected-votes';
  import { timeScale } from '../../charts/time-axis';
  import { formatTime } from '../../game/clock';
  import { forecastOf } from '../../votes/forecast';
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { useLens } from '../state/lens.svelte';
  import { inSlices } from './slices';

  /** A usual game gets a step for each utterance. */
  const MOST_STEPS = 250;

  const { votes, library, playback } = useLens();
  const clock = $derived(library.current?.clock);
  const duration = $derived(clock?.duration ?? 0);
  const names = $derived(votes.players.map(({ name }) => name));
  const allRead = $derived(votes.read === votes.game?.utterances.length);

  let moments = $state.raw<VoteMoment[]>([]);

  // Another game's curves must not stand in while this one's are worked out.
  $effect.pre(() => {
    void votes.players;
    moments = [];
  });

  $effect(() => {
    const [tally, weights] = [votes.tallyAt(0), votes.weightsOf(votes.model)];
    if (!tally || !clock || !allRead) return;
    const steps = Math.min(votes.read, MOST_STEPS);
    const found: VoteMoment[] = [];
    return inSlices(() => {
      const heard = Math.round((votes.read * found.length) / steps);
      tally.advanceTo(heard);
      const time = Math.max(found.at(-1)?.time ?? 0, clock.moments[heard - 1]?.time ?? 0);
      found.push({ time, heard, expectedVotes: forecastOf(tally, weights, names.length).expectedVotes });
      if (found.length > steps) moments = found;
      return found.length <= steps;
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
        <svg
          {@attach (svg: SVGSVGElement) =>
            drawExpectedVotes(svg, { names, moments, duration, width, fontSize })}
        ></svg>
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
