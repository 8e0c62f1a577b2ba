<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { countGames } from '../../../analysis/evening/cut-evening';
  import { suggestCuts } from '../../../analysis/evening/suggest-cuts';
  import Dialog from '../../../controls/Dialog.svelte';
  import { formatTime } from '../../../game/clock';
  import { messageOf } from '../../../game/errors';
  import { counted } from '../../../game/wording';
  import { Keeper, Library, nextTurn, Notices, Recordings, use, type OpenGame } from '../../../session';
  import { readTimeField } from '../time-field';
  import { CutList } from './cut-list.svelte';
  import { cutIntoGames } from './evenings';
  import { Splitting } from './splitting.svelte';

  let { shown }: { shown: OpenGame } = $props();
  const open = untrack(() => shown);
  const needs = {
    keeper: use(Keeper),
    library: use(Library),
    notices: use(Notices),
    recordings: use(Recordings),
  };
  const splitting = use(Splitting);
  const lines = $derived(open.game.utterances);
  const count = $derived(lines.length);
  // Anew only if lines come or go, as from another tab.
  const cuts = $derived(
    new CutList(
      untrack(() => suggestCuts(open.game)),
      count,
    ),
  );
  const games = $derived(countGames(cuts.all));
  const { timed, moments } = $derived(open.clock);
  let list = $state<VListHandle>();
  let typed = $state('');
  let refusal = $state('');

  const placeOf = (at: number): string => (timed ? formatTime(moments[at]?.time ?? 0) : String(at + 1));
  const show = (at: number): void => list?.scrollToIndex(at, { align: 'center' });

  /** The line at a typed time, or with a typed number where there are no times. */
  function lineAt(written: string): number | null {
    try {
      const wanted = readTimeField(written) ?? NaN;
      const at = timed ? moments.findIndex(({ time }) => time >= wanted) : wanted - 1;
      refusal = lines[at] ? '' : `No line begins at “${written}” or later.`;
      return refusal ? null : at;
    } catch (error) {
      refusal = messageOf(error);
      return null;
    }
  }

  function moveTo(place: number, field: HTMLInputElement): void {
    const at = cuts.move(place, lineAt(field.value) ?? cuts.all[place]?.at ?? 0);
    field.value = placeOf(at);
    show(at);
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const at = lineAt(typed);
    if (at === null) return;
    if (!cuts.all.some((cut) => cut.at === at)) cuts.toggleAt(at);
    typed = '';
    show(at);
  }

  /** Closing the dialog and showing a game each restyle the page, so they get a frame each. */
  async function cut(): Promise<void> {
    const chosen = cuts.all;
    splitting.cutting = null;
    await nextTurn();
    cutIntoGames(needs, open, chosen);
  }
</script>

<Dialog title="Cut into games" onclose={() => (splitting.cutting = null)}>
  <p class="muted small">Click a line to cut before it. Untick a stretch to leave it out.</p>
  <div class="panes">
    <div class="stack tight">
      <ol class="stretches" aria-label="Stretches">
        {#each cuts.all as { at, isGame, reason }, place (place)}
          {const name = $derived(`${cuts.nameOf(place)}, from ${placeOf(at)}`)}
          <li>
            <div class="row tight" role="group" aria-label={name} onfocusin={() => show(at)}>
              <label class={['row tight name', { muted: !isGame }]}>
                <input
                  type="checkbox"
                  checked={isGame}
                  onchange={({ currentTarget }) => cuts.keep(place, currentTarget.checked)}
                />
                {cuts.nameOf(place)}
              </label>
              <input
                class="place"
                aria-label="Begins at"
                value={placeOf(at)}
                disabled={place === 0}
                onchange={({ currentTarget }) => moveTo(place, currentTarget)}
              />
              <button
                aria-label="A line earlier"
                title="A line earlier"
                disabled={place === 0}
                onclick={() => show(cuts.move(place, at - 1))}
              >
                ↑
              </button>
              <button
                aria-label="A line later"
                title="A line later"
                disabled={place === 0}
                onclick={() => show(cuts.move(place, at + 1))}
              >
                ↓
              </button>
              <button
                aria-label="Remove this cut"
                title="Remove this cut"
                disabled={place === 0}
                onclick={() => cuts.toggleAt(at)}
              >
                ✕
              </button>
            </div>
            <button class="quiet small muted why" onclick={() => show(at)}>
              {counted(cuts.endOf(place) - at, 'line')}{reason ? ` · ${reason}` : ''}
            </button>
          </li>
        {/each}
      </ol>
      <form class="row tight" onsubmit={add}>
        <label>Cut at <input class="place" placeholder={timed ? 'm:ss' : 'line'} bind:value={typed} /></label>
        <button disabled={typed.trim() === ''}>Add</button>
      </form>
    </div>
    <div class="lines">
      <VList
        bind:this={list}
        data={lines}
        getKey={({ id }) => id}
        tabindex={0}
        role="region"
        aria-label="Lines"
      >
        {#snippet children({ speaker, text }, at)}
          {const place = $derived(cuts.all.findLastIndex((one) => one.at <= at))}
          {const begins = $derived(cuts.all[place]?.at === at)}
          {#if begins}<p class="mark small">{cuts.nameOf(place)}</p>{/if}
          <button
            class={['quiet line', { muted: !cuts.all[place]?.isGame }]}
            tabindex="-1"
            title={at === 0 ? undefined : begins ? 'Remove this cut' : 'Cut before this line'}
            onclick={() => cuts.toggleAt(at)}
          >
            <span class="muted small number">{placeOf(at)}</span>
            <span dir="auto">
              {#if speaker}<b>{speaker}</b>{/if}
              {text}
            </span>
          </button>
        {/snippet}
      </VList>
    </div>
  </div>
  <div class="row">
    <p class="problem" role="alert">{refusal}</p>
    <button onclick={() => (splitting.cutting = null)}>Cancel</button>
    <button class="primary" disabled={games === 0 || cuts.all.length < 2} onclick={cut}>
      Make {counted(games, 'game')}
    </button>
  </div>
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template: min(26rem, 62vh) / 21rem minmax(0, 1fr);
    gap: var(--gap);
    width: 58rem;
    max-width: 100%;
  }
  .stretches {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .panes > * {
    min-height: 0;
  }
  li {
    padding: 0.2rem 0.2rem 0;
    border-bottom: 1px solid var(--line);
  }
  .name,
  .problem {
    flex: 1;
  }
  .name {
    font-weight: 650;
    white-space: nowrap;
  }
  input.place {
    width: 5.2rem;
  }
  .why,
  .line {
    padding: 0.1rem 0.3rem;
    text-align: start;
  }
  .lines {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: hidden;
  }
  .line {
    display: grid;
    grid-template-columns: 3.4rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0.5rem;
    width: 100%;
    overflow-wrap: anywhere;
  }
  .mark {
    padding-inline: 0.5rem;
    font-weight: 650;
    background: var(--selected);
    border-top: 2px solid var(--accent);
  }
  @media (width < 800px) {
    .panes {
      grid-template: 32vh 32vh / minmax(0, 1fr);
    }
  }
</style>
