import { untrack } from 'svelte';
import { on } from 'svelte/events';

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, letters in lower case. `Mod+` is Ctrl or Cmd; `Mod+Shift+z` adds Shift. */
  keys: string[];
  /** For the list that `?` opens. */
  description: string;
  run: (key: string) => void;
}

export function shortcut(keys: string[], description: string, run: Shortcut['run']): Shortcut {
  return { keys, description, run };
}

function nameOf(event: KeyboardEvent): string {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  return event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
}

const TEXT_FIELD = 'textarea, [contenteditable], input:not([type=checkbox], [type=file], [type=range])';

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function writes({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && (key.length === 1 || key === 'Backspace' || key === 'Delete');
}

/** Keys that the focused control needs for itself are left to it. */
function belongsToControl(event: KeyboardEvent): boolean {
  // `data-undoable` marks a field or a dialog whose changes are all in the game, and so are the game's to undo.
  if (event.ctrlKey || event.metaKey)
    return isIn(event, `dialog, ${TEXT_FIELD}`) && !isIn(event, '[data-undoable]');
  if (isIn(event, `dialog, select, ${TEXT_FIELD}`)) return true;
  if (isIn(event, '[type=range]')) return /^(Arrow|Page|Home|End)/.test(event.key);
  // `data-space-plays` marks a button that keeps the focus after a click, and that Space need not press again.
  if (event.key === ' ' && isIn(event, '[data-space-plays]')) return false;
  return [' ', 'Enter'].includes(event.key) && isIn(event, 'button, a, summary, input, video');
}

/** The page's keyboard shortcuts. A later one wins over an earlier one with the same key. */
export class Keys {
  shortcuts = $state.raw<Shortcut[]>([]);
  /** An open editor's field. Text that is typed outside any other field goes there. */
  editor: HTMLElement | null = null;
  /** Until the user ends it, text stays text: a field that vanishes must not leave its keys to the shortcuts. */
  #typing = false;

  constructor() {
    $effect(() => on(window, 'keydown', (event) => this.#followTyping(event), { capture: true }));
    $effect(() => on(window, 'pointerdown', () => (this.#typing = false), { capture: true }));
  }

  /** Returns the way to remove them, so that an effect can return it. */
  add(...added: Shortcut[]): () => void {
    this.shortcuts = [...untrack(() => this.shortcuts), ...added];
    return () =>
      queueMicrotask(() => (this.shortcuts = this.shortcuts.filter((one) => !added.includes(one))));
  }

  shortcutFor(key: string): Shortcut | undefined {
    return this.shortcuts.findLast(({ keys }) => keys.includes(key));
  }

  handle(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || belongsToControl(event)) return;
    if (writes(event) && this.editor) return this.editor.focus({ preventScroll: true });
    const name = nameOf(event);
    const found = this.shortcutFor(name);
    if (!found) return;
    event.preventDefault();
    if (!(this.#typing && writes(event))) found.run(name);
  }

  #followTyping(event: KeyboardEvent): void {
    if (writes(event)) this.#typing ||= isIn(event, TEXT_FIELD);
    else if (isIn(event, TEXT_FIELD)) this.#typing &&= !['Enter', 'Escape'].includes(event.key);
    else this.#typing &&= !/^(Enter|Escape|Tab|Page)/.test(event.key);
  }
}
