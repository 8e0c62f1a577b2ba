<script lang="ts" module>
  export const PLAYER_FIELDS = { startRole: 'Starting role', endRole: 'Ending role', votedFor: 'Vote' };
  export type PlayerField = keyof typeof PLAYER_FIELDS;
</script>

<script lang="ts">
  import { changePlayer } from '../../analysis/edits/players';
  import { setTag } from '../../analysis/edits/tags';
  import CommitField from '../../controls/CommitField.svelte';
  import type { Game, Player } from '../../game/game';
  import { knownRole, ROLES } from '../../game/roles';
  import { valueIn } from '../../game/tags';
  import { Library, use, type OpenGame } from '../../session';

  /** A misread file can have hundreds. */
  const MOST_PLAYERS = 20;

  interface Props {
    open: OpenGame;
    tags: string[];
    field: PlayerField;
    /** With a tag's place, the id of the list of its values. */
    lists: string;
    ticked: boolean;
    change: (edit: (game: Game) => Game) => void;
  }

  let { open, tags, field, lists, ticked = $bindable(), change }: Props = $props();
  const library = use(Library);
  const title = $derived(library.labels.get(open));
  const { players } = $derived(open.game);

  const chosenFor = (player: Player): string =>
    (field !== 'votedFor' && knownRole(player[field])) || (player[field] ?? '');

  function choicesFor(player: Player): Set<string> {
    const usual =
      field === 'votedFor' ? players.filter((one) => one !== player).map(({ name }) => name) : ROLES;
    return new Set([...usual, chosenFor(player)].filter(Boolean));
  }
</script>

<div class="stack tight game" role="group" aria-label={title}>
  <div class="row">
    <label class="row title">
      <input type="checkbox" bind:checked={ticked} /><b class="one-line">{title}</b>
    </label>
    {#each tags as tag, place (tag)}
      <label class="row small">
        <span class="one-line name">{tag}</span>
        <CommitField
          size={9}
          list="{lists}-{place}"
          value={valueIn(open.game, tag) ?? ''}
          oncommit={(typed) => change((game) => setTag(game, tag, typed))}
        />
      </label>
    {/each}
  </div>
  <div class="players small">
    {#each players.slice(0, MOST_PLAYERS) as player (player.name)}
      <label>
        <span class="one-line">{player.name}</span>
        <select
          aria-label="{PLAYER_FIELDS[field]} of {player.name}"
          bind:value={
            () => chosenFor(player),
            (chosen) => change((game) => changePlayer(game, player.name, { [field]: chosen || null }))
          }
        >
          <option value="">Unknown</option>
          {#each choicesFor(player) as choice (choice)}<option value={choice}>{choice}</option>{/each}
        </select>
      </label>
    {/each}
    {#if players.length > MOST_PLAYERS}<span class="muted">The Game view lists the others.</span>{/if}
  </div>
</div>

<style>
  .game {
    padding: 0.4rem 0.2rem;
    border-top: 1px solid var(--line);
  }
  .title {
    flex: 1 1 14rem;
    flex-wrap: nowrap;
    min-width: 0;
  }
  .title input {
    flex: none;
  }
  .name {
    max-width: 10rem;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.2rem 0.4rem;
  }
  .players label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
