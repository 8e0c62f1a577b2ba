<script lang="ts">
  import { setTag, spellingIn, tagName } from '../../analysis/edits/tags';
  import FileButton from '../../controls/FileButton.svelte';
  import InTurn from '../../controls/InTurn.svelte';
  import { saveFile } from '../../controls/save-file';
  import { writeGameSheet } from '../../formats/tidy/game-sheet';
  import { headingsOf, valueIn } from '../../game/tags';
  import { counted } from '../../game/wording';
  import { Library, use, type OpenGame } from '../../session';
  import { Tagging } from './tagging.svelte';
  import TagsRow, { PLAYER_FIELDS, type PlayerField } from './TagsRow.svelte';

  const ROWS_AT_A_TIME = 20;

  let { games }: { games: OpenGame[] } = $props();
  const [library, tagging] = [use(Library), new Tagging()];
  const id = $props.id();
  const openGames = $derived(library.games.map(({ game }) => game));
  const atFirst = headingsOf(library.games.map(({ game }) => game));
  /** A tag keeps its fields while the dialog is open, even when no game has it. */
  let added = $state.raw(atFirst.length > 0 ? atFirst : ['condition']);
  let unticked = $state.raw<OpenGame[]>([]);
  let field = $state<PlayerField>('startRole');
  let rows = $state(ROWS_AT_A_TIME);
  let typed = $state({ name: atFirst[0] ?? 'condition', value: '' });

  const tags = $derived.by(() => {
    const inUse = headingsOf(openGames);
    return [...new Set([...added.map((name) => spellingIn(inUse, name)), ...inUse])];
  });
  const ticked = $derived(games.filter((open) => !unticked.includes(open)));
  const valuesOf = (tag: string): Set<string> =>
    new Set(openGames.flatMap((game) => valueIn(game, tag) ?? []));

  function tagTicked(value: string | null): void {
    try {
      const name = tagName(typed.name, tags);
      added = [...tags, name];
      if (value !== null) void tagging.change(ticked, (game) => setTag(game, name, value));
    } catch (error) {
      tagging.refuse(error);
    }
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    tagTicked(typed.value.trim() || null);
  }

  /** The page's own shortcut would undo in the shown game alone. */
  function onkeydown(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof HTMLElement && event.target.matches('[list]:not([data-undoable])');
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    tagging.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  function saveSheet(): void {
    const sheet = writeGameSheet(games.map(({ game }) => game));
    saveFile('Roles and tags', 'csv', new Blob([sheet], { type: 'text/csv' }));
  }
</script>

<svelte:document onkeydowncapture={onkeydown} />

<form class="row" {onsubmit}>
  <input size="10" aria-label="Tag" placeholder="Tag" list="{id}-names" bind:value={typed.name} />
  <input
    size="10"
    aria-label="Value"
    placeholder="Value"
    list="{id}-{tags.indexOf(typed.name)}"
    bind:value={typed.value}
  />
  <button>{typed.value.trim() ? `Tag ${counted(ticked.length, 'game')}` : 'Add the tag'}</button>
  {#if ticked.some(({ game }) => valueIn(game, typed.name))}
    <button type="button" onclick={() => tagTicked('')}>Take it off {counted(ticked.length, 'game')}</button>
  {/if}
  <span class="row tight steps">
    <button type="button" disabled={!tagging.steps.undo.length} onclick={() => tagging.travel('undo')}>
      Undo
    </button>
    <button type="button" disabled={!tagging.steps.redo.length} onclick={() => tagging.travel('redo')}>
      Redo
    </button>
  </span>
</form>
<datalist id="{id}-names">
  {#each tags as tag (tag)}<option value={tag}></option>{/each}
</datalist>
{#each tags as tag, place (tag)}
  <datalist id="{id}-{place}">
    {#each valuesOf(tag) as value (value)}<option {value}></option>{/each}
  </datalist>
{/each}

<div class="row spread small">
  <label class="row">
    <input
      type="checkbox"
      checked={ticked.length === games.length}
      indeterminate={ticked.length > 0 && ticked.length < games.length}
      onchange={({ currentTarget }) => (unticked = currentTarget.checked ? [] : games)}
    />
    {ticked.length} of {counted(games.length, 'game')} ticked
  </label>
  <select aria-label="For each player" bind:value={field}>
    {#each Object.entries(PLAYER_FIELDS) as [value, name] (value)}<option {value}>{name}</option>{/each}
  </select>
</div>
<div class="games">
  {#each games.slice(0, rows) as open (open.key)}
    <InTurn>
      <TagsRow
        {open}
        {tags}
        {field}
        lists={id}
        change={(edit) => tagging.change([open], edit)}
        bind:ticked={
          () => !unticked.includes(open),
          (isTicked) => (unticked = isTicked ? unticked.filter((one) => one !== open) : [...unticked, open])
        }
      />
    </InTurn>
  {/each}
  {#if games.length > rows}
    <button onclick={() => (rows += ROWS_AT_A_TIME)}>Show more of the {games.length} games</button>
  {/if}
</div>

<div class="row small">
  <span class="muted">Or fill them in a spreadsheet:</span>
  <button onclick={saveSheet}>Save the sheet</button>
  <FileButton aria-label="Sheet of roles and tags" onchoose={([file]) => tagging.fill(games, file)}>
    Open a sheet
  </FileButton>
</div>
<p class={['small', { problem: tagging.outcome?.refused }]} role="status">{tagging.outcome?.text}</p>

<style>
  .steps {
    margin-inline-start: auto;
  }
  .games {
    width: 58rem;
    max-width: 100%;
    max-height: 58vh;
    overflow-y: auto;
  }
</style>
