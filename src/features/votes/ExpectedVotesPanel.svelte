<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { drawExpectedVotes, expectedVotesTable, type VoteMoment } from '../../charts/expected-votes';
  import { EXPECTED_VOTES_LEGEND } from '../../charts/legends';
  import { timeScale } from '../../charts/time-axis';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { formatTime } from '../../game/clock';
  import { inSlices, Library, Playback, use } from '../../session';
  import { expectedVotesOf, sharesOf } from '../../votes/forecast';
  import { VoteState } from './vote-state.svelte';

  /** A usual game gets a step for each utterance. */
  const MOST_STEPS = 250;

  const [library, playback, votes] = [use(Library), use(Playback), use(VoteState)];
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
    const step = (): boolean => {
      const heard = Math.round((votes.read * found.length) / steps);
      tally.advanceTo(heard);
      const time = Math.max(found.at(-1)?.time ?? 0, clock.moments[heard - 1]?.time ?? 0);
      found.push({ time, heard, expectedVotes: expectedVotesOf(sharesOf(tally, weights, names.length)) });
      if (found.length > steps) moments = found;
      return found.length <= steps;
    };
    void inSlices(step, { signal: getAbortSignal() });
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
  <ChartFrame
    title="Expected votes over time"
    legend={EXPECTED_VOTES_LEGEND}
    table={() => expectedVotesTable({ names, moments })}
    fill
  >
    {#snippet controls()}<p class="muted small">
        The votes that each player can expect, as the game goes on.
      </p>{/snippet}
    {#snippet children({ width, height, fontSize })}
      <svg
        {@attach (svg: SVGSVGElement) =>
          drawExpectedVotes(svg, { names, moments, duration, width, height, fontSize })}
      ></svg>
      <!-- The page's arrow keys move it. -->
      <div
        class="scrubber"
        role="slider"
        tabindex="0"
        aria-label="Suspicion at a moment of the game"
        aria-valuemax={Math.ceil(duration)}
        aria-valuenow={Math.round(Math.min(playback.time, duration))}
        aria-valuetext="{formatTime(playback.time)}: {atPlayhead}"
        onpointerdown={seek}
        onpointermove={seek}
      >
        <div class="playhead" style:translate="{timeScale(duration, width)(playback.time)}px"></div>
      </div>
    {/snippet}
  </ChartFrame>
{:else}
  <p class="muted">No vote prediction. {votes.obstacle}</p>
{/if}
