import { on } from 'svelte/events';
import { localItems } from '../../storage/web-storage';
import { pageIsDrawn } from '../frames';

export const OPENING_KEY = 'werewolf-lens:opening:1';
/** A younger mark may be that of another tab, which is starting too. */
const YOUNGEST_MILLISECONDS = 3000;

/** The stored game that hung or crashed the page while it was being shown, if one did. */
export function failedToOpen(): string | null {
  const { key, time } = Object(localItems.readJson(OPENING_KEY)) as { key?: string; time?: number };
  return key && Date.now() - (time ?? 0) > YOUNGEST_MILLISECONDS ? key : null;
}

/** Marks the shown game until the page has drawn it, answers a key or is left: none of which a hung page does. */
export function markWhileOpening(keyOfShown: () => string | null): void {
  const key = $derived(keyOfShown());
  $effect.pre(() => {
    if (key === null) return;
    localItems.write(OPENING_KEY, JSON.stringify({ key, time: Date.now() }));
    let marked = true;
    const clear = (): void => {
      if (marked) localItems.remove(OPENING_KEY);
      marked = false;
      for (const stop of listeners) stop();
    };
    const listeners = [on(window, 'pagehide', clear), on(window, 'keydown', clear)];
    void pageIsDrawn(Infinity).then(clear);
    return clear;
  });
}
