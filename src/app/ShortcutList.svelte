<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import { Keys, use } from '../session';

  let { onclose }: { onclose: () => void } = $props();
  const keys = use(Keys);

  const NAMES: Record<string, string> = {
    ' ': 'Space',
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
    PageDown: 'Page Down',
    PageUp: 'Page Up',
  };
  /** Without those whose every key a later one has taken. */
  const working = $derived(
    keys.shortcuts.filter((one) => one.keys.some((key) => keys.shortcutFor(key) === one)),
  );
  const modifier = /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
</script>

<Dialog title="Keys" {onclose}>
  <table>
    <thead class="visually-hidden"><tr><th>Keys</th><th>What they do</th></tr></thead>
    <tbody>
      {#each working as shortcut (shortcut)}
        <tr>
          <td>
            <span class="row">
              {#each shortcut.keys as key (key)}<kbd>{NAMES[key] ?? key.replace('Mod', modifier)}</kbd>{/each}
            </span>
          </td>
          <td>{shortcut.description}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>
