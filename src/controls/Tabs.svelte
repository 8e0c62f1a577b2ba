<script lang="ts" generics="Title extends string">
  /** A row of tabs that is one stop for the keyboard. The panel that they control has the id `panel`. */
  interface Props {
    label: string;
    titles: readonly Title[];
    chosen: Title | undefined;
    panel: string;
  }

  let { label, titles, chosen = $bindable(), panel }: Props = $props();

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }, from: number): void {
    const to = { ArrowRight: (from + 1) % titles.length, ArrowLeft: from - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    chosen = titles.at(to);
    [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])].at(to)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each titles as title, place (title)}
    <button
      class="quiet"
      role="tab"
      data-space-plays
      aria-selected={title === chosen}
      aria-controls={panel}
      tabindex={title === chosen ? 0 : -1}
      onclick={() => (chosen = title)}
      onkeydown={(event) => move(event, place)}
    >
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    padding: 0 0.35em;
    color: var(--muted);
    border-radius: 0;
    white-space: nowrap;
    outline-offset: -2px;
  }
  button[aria-selected='true'] {
    color: var(--accent);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
