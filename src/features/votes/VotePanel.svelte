<script lang="ts">
  import { voteGraphLegend } from '../../charts/legends';
  import { drawVoteGraph, voteGraphTable, type Pair } from '../../charts/vote-graph';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { use } from '../../session';
  import DriverList from './DriverList.svelte';
  import { VoteState } from './vote-state.svelte';
  import VoteVerdict from './VoteVerdict.svelte';

  const votes = use(VoteState);
  const { players, forecast, revealed } = $derived(votes);
  // Figure 6 can pair a player with themself, which is no arrow.
  const selected = $derived(votes.selected?.voter === votes.selected?.candidate ? null : votes.selected);
  const MODELS = [
    ['full', 'Full', 'Reads who is spoken of, and how'],
    ['paper', 'Paper', 'The paper’s model: reads each player’s mix of strategies, and the voter’s role'],
  ] as const;
  let panel: HTMLElement;

  function toggle(pair: Pair): void {
    votes.select(pair.voter === selected?.voter && pair.candidate === selected.candidate ? null : pair);
  }

  function closeDrivers(): void {
    panel.querySelector<SVGElement>('.arrow[aria-pressed=true]')?.focus();
    votes.select(null);
  }
</script>

<section class="panel stack tight" aria-label="Predicted votes" bind:this={panel}>
  {#if forecast}
    <ChartFrame
      title="Predicted votes"
      legend={voteGraphLegend(revealed)}
      table={() => voteGraphTable({ players, forecast, revealed })}
      fill
    >
      {#snippet children(room)}
        <svg
          {@attach (svg: SVGSVGElement) =>
            drawVoteGraph(svg, { players, forecast, revealed, selected, onSelect: toggle, ...room })}
        ></svg>
      {/snippet}
    </ChartFrame>
    {#if selected}
      {#key `${selected.voter} ${selected.candidate}`}<DriverList
          pair={selected}
          onclose={closeDrivers}
        />{/key}
    {:else}
      <VoteVerdict {forecast} />
    {/if}
    <div class="row small spread">
      <span class="row tight" role="group" aria-label="Vote model">
        {#each MODELS as [model, label, title] (model)}
          <button {title} aria-pressed={votes.model === model} onclick={() => (votes.model = model)}>
            {label} model
          </button>
        {/each}
      </span>
      <button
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
    height: 100%;
  }
  .reason {
    max-width: 22em;
    margin: auto;
    text-align: center;
  }
  svg :global(.arrow) {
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
