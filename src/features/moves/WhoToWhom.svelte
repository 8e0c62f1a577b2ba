<script lang="ts">
  import { keyOfDirection, mainCharges, mostInvolved, type Direction } from '../../analysis/who-to-whom';
  import { WHO_TO_WHOM_LEGEND } from '../../charts/legends';
  import { drawWhoToWhom, whoToWhomTable } from '../../charts/who-to-whom';
  import ChartFrame from '../../controls/ChartFrame.svelte';
  import { counted } from '../../game/wording';
  import { Spotlight, use, type OpenGame } from '../../session';
  import ExchangeLines from './ExchangeLines.svelte';
  import Extent from './Extent.svelte';
  import { inOwnFrame } from './in-own-frame.svelte';
  import { MoveState } from './move-state.svelte';
  import TimeButton from './TimeButton.svelte';

  const MOST_PLAYERS = 12;
  const MOST_CHARGES = 5;

  const [moves, spotlight] = [use(MoveState), use(Spotlight)];
  const counts = inOwnFrame(
    () => moves.whoToWhom,
    () => moves.open,
    { exchanges: [], untold: 0 },
  );
  const { exchanges, untold } = $derived(counts());
  const names = $derived(mostInvolved(moves.names, exchanges, MOST_PLAYERS));
  const charges = $derived(mainCharges(exchanges, MOST_CHARGES));
  let panel: HTMLElement;

  let chosen = $state.raw<Direction & { open: OpenGame | null }>();
  const selected = $derived(
    chosen?.open === moves.open && moves.names.includes(chosen.speaker) && moves.names.includes(chosen.target)
      ? chosen
      : undefined,
  );

  function toggle({ speaker, target }: Direction): void {
    const again = selected?.speaker === speaker && selected.target === target;
    chosen = again ? undefined : { speaker, target, open: moves.open };
  }

  function closeLines(): void {
    panel.querySelector<SVGElement>('.cell[aria-pressed=true]')?.focus();
    chosen = undefined;
  }

  const obstacle = $derived(
    moves.obstacle ?? (moves.names.length < 2 ? 'It takes two players. Add them under Players.' : null),
  );
</script>

<section class="stack tight" aria-label="Who to whom" bind:this={panel}>
  {#if obstacle}
    <p class="muted">{obstacle}</p>
  {:else}
    <ChartFrame
      title="Who to whom"
      legend={WHO_TO_WHOM_LEGEND}
      table={() => whoToWhomTable(exchanges, (line) => moves.timeOf(line))}
    >
      {#snippet controls()}<Extent />{/snippet}
      {#snippet children({ width, fontSize })}
        <svg
          {@attach (svg: SVGSVGElement) =>
            drawWhoToWhom(svg, {
              names,
              exchanges,
              colourOf: moves.colourOf,
              lit: spotlight.lit,
              selected,
              onSelect: toggle,
              width,
              fontSize,
            })}
        ></svg>
      {/snippet}
    </ChartFrame>
    {#if selected}
      {#key selected}<ExchangeLines direction={selected} onclose={closeLines} />{/key}
    {:else if charges.length > 0}
      <ol class="small" aria-label="Main accusations">
        {#each charges as charge (keyOfDirection(charge))}
          <li>
            <TimeButton line={charge.since} />
            <b style:color={moves.colourOf(charge.speaker)}>{charge.speaker}</b>
            {charge.defended === undefined ? 'first accuses' : 'turns on'}
            <b style:color={moves.colourOf(charge.target)}>{charge.target}</b>
            {#if charge.defended !== undefined}
              after defending them at <TimeButton line={charge.defended} />
            {/if}
            {#if charge.count > 1}<span class="muted">({charge.count} times in all)</span>{/if}
          </li>
        {/each}
      </ol>
    {/if}
    <p class="muted small">
      {moves.gap ?? 'As the model heard it, with any corrections.'} Choose a cell for its lines.
      {#if untold > 0}Left out for lack of a known speaker or target: {counted(untold, 'move')}.{/if}
      {#if names.length < moves.names.length}
        These are the {names.length} most involved of {counted(moves.names.length, 'player')}; Table has all.
      {/if}
    </p>
  {/if}
</section>

<style>
  ol {
    overflow-wrap: anywhere;
  }
  svg :global(.cell) {
    cursor: pointer;
    outline: none;
  }
  svg :global(.cell:is(:hover, :focus-visible) .edge) {
    stroke: var(--accent);
  }
  svg :global(.cell:focus-visible .edge) {
    stroke-dasharray: 4 2;
  }
</style>
