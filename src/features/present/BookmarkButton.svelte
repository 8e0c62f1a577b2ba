<script lang="ts">
  import { Keys, Playback, shortcut, use } from '../../session';
  import { Bookmarks } from './bookmarks.svelte';

  const [bookmarks, keys, playback] = [use(Bookmarks), use(Keys), use(Playback)];
  const toggle = (): void => bookmarks.toggle(playback.index);
  $effect(() => keys.add(shortcut(['k'], 'Bookmark the line for the talk, or take that back', toggle)));
</script>

<button
  class="quiet muted"
  aria-label="Bookmark for the talk"
  title="Bookmark this line for the talk (k)"
  aria-pressed={bookmarks.lines.includes(playback.index)}
  disabled={playback.index < 0}
  onclick={toggle}
>
  <svg viewBox="0 0 12 16" aria-hidden="true"><path d="M1 1h10v14l-5-4-5 4z" /></svg>
</button>

<style>
  button {
    min-width: 24px;
    padding: 0.15em 0.35em;
  }
  svg {
    display: block;
    height: 0.9em;
    margin: auto;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  [aria-pressed='true'] svg {
    fill: currentcolor;
  }
</style>
