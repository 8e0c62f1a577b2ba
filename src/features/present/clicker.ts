const STEPS: Partial<Record<string, number>> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Enter finishes a sentence by selecting all of it. */
export function isHalfTyped({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  return selectionEnd - selectionStart < value.length;
}

/**
 * How far a key steps, or 0. A presenter away from the laptop cannot move the focus, so a clicker's keys
 * are taken from whatever has it. Only a half-typed sentence and a list of choices keep their arrows.
 */
export function clickerStep({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): number {
  if (altKey || ctrlKey || metaKey) return 0;
  const typing = target instanceof HTMLTextAreaElement && isHalfTyped(target);
  const needsArrows = typing || target instanceof HTMLSelectElement;
  return needsArrows && key.startsWith('Arrow') ? 0 : (STEPS[key] ?? 0);
}
