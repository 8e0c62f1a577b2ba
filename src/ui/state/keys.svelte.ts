import { untrack } from 'svelte';

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, letters in lower case. `Mod+` is Ctrl or Cmd; `Mod+Shift+z` adds Shift. */
  keys: string[];
  /** For the list that `?` opens. */
  description: string;
  run: (key: string) => void;
}

function nameOf(event: KeyboardEvent): string {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  return event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
}

/** Keys that the focused control needs for itself are left to it. */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : null;
  if (target?.closest('textarea, select, dialog, [contenteditable], input:not([type=checkbox], [type=file])'))
    return true;
  return [' ', 'Enter'].includes(event.key) && Boolean(target?.closest('button, a, summary, input, video'));
}

/** The page's keyboard shortcuts. A later one wins over an earlier one with the same key. */
export class Keys {
  shortcuts = $state.raw<Shortcut[]>([]);

  /** Returns the way to remove them, so that an effect can return it. */
  add(...added: Shortcut[]): () => void {
    this.shortcuts = [...untrack(() => this.shortcuts), ...added];
    return () =>
      queueMicrotask(() => (this.shortcuts = this.shortcuts.filter((one) => !added.includes(one))));
  }

  handle(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || belongsToControl(event)) return;
    const name = nameOf(event);
    const shortcut = this.shortcuts.findLast(({ keys }) => keys.includes(name));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run(name);
  }
}
