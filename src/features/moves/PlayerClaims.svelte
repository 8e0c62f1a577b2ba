<script lang="ts">
  import type { BoardRow } from '../../analysis/claims/board';
  import type { Claim } from '../../analysis/claims/story';
  import { OTHER_ROLE } from '../../game/move-wording';
  import { Playback, use } from '../../session';
  import { MoveState } from './move-state.svelte';

  const MOST_AT_FIRST = 3;
  const MOST_IN_ALL = 100;
  const LEAD_INS: Record<Claim['turn'], string> = {
    first: '',
    changed: 'changed to',
    later: 'then',
    again: 'again',
  };

  let { row }: { row: BoardRow } = $props();
  const [playback, moves] = [use(Playback), use(MoveState)];
  let expanded = $state(false);

  /** Without repeats. The claim that stands is never left out. */
  const brief = $derived(
    row.claims
      .filter(({ turn }) => turn !== 'again')
      .filter((claim, place, all) => claim === row.dealt || place >= all.length - MOST_AT_FIRST),
  );
  const shown = $derived(expanded ? row.claims.slice(-MOST_IN_ALL) : brief);
  const hidden = $derived(row.claims.length - brief.length);
</script>

<div class="row claims">
  {#each shown as claim (`${claim.line} ${claim.role}`)}
    <button
      class={['claim', claim.turn, { given: claim.given, stands: claim === row.dealt }]}
      title={moves.lines[claim.line]?.text}
      onclick={() => playback.select(claim.line)}
    >
      <span class="lead">{LEAD_INS[claim.turn]}</span>
      <span class="role">{claim.role ?? OTHER_ROLE}</span>
      <span class="time">{moves.timeOf(claim.line)}</span>
      {#if claim.given}<span class="visually-hidden">, corrected</span>{/if}
    </button>
  {:else}
    <span class="muted">No claim</span>
  {/each}
  {#if hidden > 0}
    <button
      class="quiet muted more"
      aria-expanded={expanded}
      title="Repeats and earlier claims"
      onclick={() => (expanded = !expanded)}
    >
      {expanded ? 'Fewer' : `+${hidden}`}<span class="visually-hidden"> claims of {row.name}</span>
    </button>
  {/if}
</div>

<style>
  .claims {
    gap: 0.15rem 0.25rem;
    min-height: 24px;
  }
  button {
    position: relative;
    padding: 0 0.45em;
    text-align: start;
  }
  .claim {
    border-color: transparent;
    border-radius: 1em;
  }
  /* Square and outlined, like all that is a person's. */
  .given {
    border-color: var(--muted);
    border-radius: 0;
  }
  .stands {
    background: var(--selected);
  }
  .stands .role {
    font-weight: 700;
  }
  .lead,
  .time {
    color: var(--muted);
  }
  .changed .lead {
    color: var(--warning);
    font-weight: 650;
  }
</style>
