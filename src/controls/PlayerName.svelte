<script lang="ts">
  import { colourOfName } from '../charts/palette';
  import { Library, Spotlight, use } from '../session';

  /** A player's name in their colour. Pressing it lights them up everywhere. */
  let { name }: { name: string } = $props();
  const [library, spotlight] = [use(Library), use(Spotlight)];
</script>

<button
  class="one-line"
  title={name}
  aria-pressed={spotlight.player === name}
  style:--player={colourOfName(library.current?.game.players ?? [], name)}
  onclick={() => spotlight.togglePlayer(name)}
>
  {name}
</button>

<style>
  button {
    display: block;
    padding: 0 0.15em;
    color: var(--player);
    background: none;
    border-color: transparent;
    font-weight: 650;
  }
  button[aria-pressed='true'] {
    color: var(--panel);
    background: var(--player);
  }
</style>
