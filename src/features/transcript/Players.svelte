<script lang="ts">
  import { untrack } from 'svelte';
  import * as edits from '../../analysis/edits';
  import { colourOfName } from '../../charts/palette';
  import CommitField from '../../controls/CommitField.svelte';
  import type { Game } from '../../game/game';
  import { countTargets } from '../../game/given-moves';
  import { knownRole, ROLES } from '../../game/roles';
  import { counted } from '../../game/wording';
  import { nextTurn, type OpenGame } from '../../session';
  import RoleField from './RoleField.svelte';
  import UndoRedo from './UndoRedo.svelte';

  /** A misread file can have hundreds of speakers, and each row lists all the others. */
  const ROWS_AT_A_TIME = 20;
  const ROLE_FIELDS = [
    { field: 'startRole', heading: 'Starting role' },
    { field: 'endRole', heading: 'Ending role' },
  ] as const;

  /** Mounted anew for each game. */
  let { shown }: { shown: OpenGame } = $props();
  const open = untrack(() => shown);
  const { players, utterances } = $derived(open.game);
  let table = $state<HTMLElement>();
  let rows = $state(ROWS_AT_A_TIME);
  let newName = $state('');
  /** Shown until the game changes again. */
  let outcome = $state.raw<{ game: Game; text: string; refused: boolean }>();

  const spoken = $derived(edits.utteranceCounts(utterances));
  const names = $derived(edits.namesIn(open.game));
  /** A renamed speaker keeps their row, and with it the focus. */
  let lastSpeakers: { name: string; key: symbol }[] = [];
  const speakers = $derived.by(() => {
    const keyOf = (name: string, place: number): symbol => {
      const before = lastSpeakers.find((one) => one.name === name);
      const inPlace = lastSpeakers[place];
      return before?.key ?? (inPlace && !names.includes(inPlace.name) ? inPlace.key : Symbol());
    };
    return (lastSpeakers = names.slice(0, rows).map((name, place) => ({ name, key: keyOf(name, place) })));
  });
  const formerNames = $derived(
    players.flatMap(({ name, aliases = [] }) =>
      [...new Set(aliases)]
        .filter((alias) => !players.some((player) => player.name === alias))
        .map((alias) => ({ name, alias, others: aliases.filter((other) => other !== alias) })),
    ),
  );
  const roles = $derived.by(() => {
    const named = players.flatMap(({ startRole, endRole }) => [startRole, endRole]);
    const others = named.filter((role, place) => role && !knownRole(role) && named.indexOf(role) === place);
    return [...ROLES, ...others.map(String)];
  });

  function change(edit: (game: Game) => Game, done = ''): void {
    const before = countTargets(open.game.utterances);
    const refusal = open.tryEdit(edit);
    const lost = before - countTargets(open.game.utterances);
    const ofMoves = lost > 0 ? ` That takes ${counted(lost, 'target')} out of the corrected moves.` : '';
    outcome = { game: open.game, text: refusal ?? (done + ofMoves).trim(), refused: refusal !== null };
  }

  async function rename(name: string, typed: string): Promise<void> {
    const to = edits.tidyName(typed);
    const merges = to !== name && edits.namesIn(open.game).includes(to);
    change((game) => edits.renameSpeaker(game, name, typed), merges ? `${name} is merged into ${to}.` : '');
    if (!merges) return;
    // The row that had the focus goes.
    await nextTurn();
    const fields = [...(table?.querySelectorAll('input') ?? [])];
    if (document.activeElement === document.body) fields.find(({ value }) => value === to)?.focus();
  }

  function addPlayer(event: SubmitEvent): void {
    event.preventDefault();
    const name = edits.tidyName(newName);
    const already = players.some((player) => player.name === name);
    change((game) => edits.addPlayer(game, name), already ? `${name} is a player already.` : '');
    newName = '';
  }
</script>

<section class="stack tight small" aria-label="Players">
  <header class="row">
    <label class="row title">
      Title
      <CommitField
        value={open.game.title}
        oncommit={(title) => change((game) => edits.setTitle(game, title))}
      />
    </label>
    <UndoRedo {open} travel={(direction) => open[direction]()} />
  </header>
  {#if names.length}
    <div class="scroller">
      <table class="small" bind:this={table}>
        <thead>
          <tr>
            <th>Plays</th>
            <th>Name</th>
            <th class="number">Lines</th>
            {#each ROLE_FIELDS as { heading } (heading)}<th class="role">{heading}</th>{/each}
            <th>Voted for</th>
          </tr>
        </thead>
        <tbody>
          {#each speakers as { name, key } (key)}
            {const player = $derived(players.find((one) => one.name === name))}
            <tr>
              <td>
                <input
                  type="checkbox"
                  aria-label="{name} plays"
                  checked={player !== undefined}
                  onchange={() =>
                    change((game) => (player ? edits.removePlayer : edits.addPlayer)(game, name))}
                />
              </td>
              <td class="name" style:color={colourOfName(players, name)}>
                <CommitField
                  aria-label="Name of {name}"
                  value={name}
                  oncommit={(typed) => rename(name, typed)}
                />
              </td>
              <td class="number">{spoken.get(name) ?? 0}</td>
              {#if player}
                {#each ROLE_FIELDS as { field, heading } (field)}
                  <td>
                    <RoleField
                      label="{heading} of {name}"
                      role={player[field]}
                      {roles}
                      onchoose={(role) => change((game) => edits.changePlayer(game, name, { [field]: role }))}
                    />
                  </td>
                {/each}
                <td>
                  <select
                    aria-label="{name} voted for"
                    bind:value={
                      () => player.votedFor ?? '',
                      (chosen) =>
                        change((game) => edits.changePlayer(game, name, { votedFor: chosen || null }))
                    }
                  >
                    <option value="">No vote</option>
                    {#each players as candidate (candidate.name)}
                      {#if candidate !== player || player.votedFor === name}
                        <option value={candidate.name}>{candidate.name}</option>
                      {/if}
                    {/each}
                  </select>
                </td>
              {:else}
                <td class="muted" colspan="3">Speaks, but has no part in the vote</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <form class="row" onsubmit={addPlayer}>
    <input bind:value={newName} aria-label="New player" placeholder="A silent player's name" />
    <button>Add player</button>
    {#if names.length > rows}
      <button type="button" onclick={() => (rows += ROWS_AT_A_TIME)}>
        Show more of the {names.length} speakers
      </button>
    {/if}
    <span class="muted small">To merge two speakers, give one the other's name.</span>
  </form>
  {#if formerNames.length}
    <p class="row tight small muted">
      In the text,
      {#each formerNames as { name, alias, others } (`${name}\n${alias}`)}
        <button
          class="quiet"
          aria-label="Forget that {alias} means {name}"
          title="Forget this former name"
          onclick={() => change((game) => edits.changePlayer(game, name, { aliases: others }))}
        >
          {alias} means {name} ✕
        </button>
      {/each}
    </p>
  {/if}
  {#if outcome?.text && outcome.game === open.game}
    <p class={{ problem: outcome.refused }} role="alert">{outcome.text}</p>
  {/if}
</section>

<style>
  .title {
    flex: 1 1 14rem;
    flex-wrap: nowrap;
  }
  .title :global(input) {
    flex: 1;
  }
  th {
    color: var(--muted);
    font-weight: 400;
    line-height: 1.1;
  }
  .role {
    width: 23.5%;
  }
  .name {
    font-weight: 650;
  }
  .scroller {
    overflow-x: auto;
  }
  table {
    width: 100%;
    min-width: 25rem;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.1rem;
  }
  td :global(:is(select, input:not([type='checkbox']))) {
    width: 100%;
    padding: 0.1rem;
  }
  th:first-child,
  th.number {
    width: 2.6rem;
  }
  .number {
    padding-inline-end: 0.3rem;
  }
</style>
