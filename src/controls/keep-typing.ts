import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { SvelteSet } from 'svelte/reactivity';

const fields = new SvelteSet<() => boolean>();

/** Whether something typed has not entered its game yet. */
export const isTyping = (): boolean => [...fields].some((isPending) => isPending());

/**
 * Has `keep` put what was typed in an element into its game before anything else can read or leave that game:
 * when the focus moves out, which every button and every change of tab begins with, and when the element or the page goes.
 */
export function keepTyping(keep: () => void, isPending: () => boolean): Attachment<HTMLElement> {
  return (element) => {
    fields.add(isPending);
    const listeners = [
      on(
        element,
        'focusout',
        ({ relatedTarget }) => element.contains(relatedTarget as Node | null) || keep(),
      ),
      // Captured, so as to come before the check for unsaved work. Phones send only the last two.
      ...['beforeunload', 'pagehide', 'visibilitychange'].map((name) =>
        on(window, name, keep, { capture: true }),
      ),
    ];
    return () => {
      fields.delete(isPending);
      for (const remove of listeners) remove();
      // Afterwards, because state that is read during teardown has its earlier value.
      queueMicrotask(keep);
    };
  };
}
