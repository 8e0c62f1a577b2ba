<script lang="ts">
  import { voteGraphLegend } from '../../charts/legends';
  import { drawVoteGraph, voteGraphTable, type Pair } from '../../charts/vote-graph';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { Keys, shortcut, Spotlight, use } from '../../session';
  import Reasons from './Reasons.svelte';
  import { VoteState } from './vote-state.svelte';
  import VoteVerdict from './VoteVerdict.svelte';

  /** Bare, it stands alone before an audience: it has no tools, and shows an arrow's reasons itself. */
  let { bare = false }: { bare?: boolean } = $props();
  const [keys, spotlight, votes] = [use(Keys), use(Spotlight), use(VoteState)];
  const { players, forecast, revealed, arrow: selected } = $derived(votes);
  const { lit, player: chosenPlayer } = $derived(spotlight);
  const MODELS = [
    ['full', 'Full', 'Reads who is spoken of, and how'],
    ['paper', 'Paper', 'The paper’s model: reads each player’s mix of strategies, and the voter’s role'],
  ] as const;

  function toggle(pair: Pair): void {
    votes.select(pair.voter === selected?.voter && pair.candidate === selected.candidate ? null : pair);
  }

  const onChoosePlayer = (name: string): void => spotlight.togglePlayer(name);

  const hasChoice = $derived(spotlight.chosen.length > 0);
  $effect(() => {
    if (hasChoice)
      return keys.add(shortcut(['Escape'], 'Let go of the player or arrow', () => spotlight.choose(null)));
  });
</script>

<section class="panel stack tight" aria-label="Predicted votes">
  {#if forecast}
    <ChartFrame
      title="Predicted votes"
      moment={votes.moment}
      legend={voteGraphLegend(revealed)}
      table={() => voteGraphTable({ players, forecast, revealed })}
      fill
      {bare}
    >
      {#snippet children(room)}
        <svg
          {@attach (svg: SVGSVGElement) =>
            drawVoteGraph(svg, {
              players,
              forecast,
              revealed,
              selected,
              lit,
              chosenPlayer,
              onSelect: toggle,
              onChoosePlayer,
              ...room,
            })}
        ></svg>
      {/snippet}
    </ChartFrame>
    {#if bare && selected}
      <div class="reasons ruled"><Reasons /></div>
    {:else}
      <VoteVerdict {forecast} />
    {/if}
    <div class="row small spread foot">
      {#if !bare}
        <span class="row tight" role="group" aria-label="Vote model">
          {#each MODELS as [model, label, title] (model)}
            <button {title} aria-pressed={votes.model === model} onclick={() => (votes.model = model)}>
              {label} model
            </button>
          {/each}
        </span>
      {/if}
      <button
        class="reveal"
        aria-pressed={revealed}
        disabled={!votes.canReveal && !revealed}
        title={votes.canReveal ? 'Show the true votes and roles' : 'Give votes or roles under Players first'}
        onclick={() => (votes.revealed = !revealed)}
      >
        Reveal
      </button>
    </div>
  {:else}
    <h2>Predicted votes</h2>
    <p class="muted reason">No vote prediction. {votes.obstacle ?? 'Open a transcript.'}</p>
  {/if}
</section>

<style>
  section {
    gap: 0.15rem;
    height: 100%;
    padding-block: 0.25rem 0.4rem;
  }
  .reasons {
    flex: 0 0 38%;
    min-height: 0;
  }
  .foot button {
    padding-block: 0;
  }
  .reveal {
    margin-inline-start: auto;
  }
  svg :global(.seat:is(:hover, :focus-visible) .glow) {
    stroke-opacity: 0.6;
  }
  .reason {
    max-width: 22em;
    margin: auto;
    text-align: center;
  }
  svg :global(:is(.arrow, .seat)) {
    cursor: pointer;
    outline: none;
  }
  svg :global(.arrow:is(:hover, :focus-visible) .halo) {
    stroke: var(--accent);
    stroke-opacity: 0.3;
  }
  svg :global(.arrow:is(:hover, :focus-visible) :is(.line, .head)) {
    opacity: 1;
  }
  svg :global(.arrow :is(.line, .head)) {
    transition:
      stroke-width 0.25s,
      opacity 0.25s;
  }
</style>
