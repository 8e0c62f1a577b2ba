const SLICE_MILLISECONDS = 8;

/** Takes steps for a moment, or until one returns false. Returns whether there are more. */
export function runSlice(step: () => boolean): boolean {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  while (step()) if (performance.now() >= deadline) return true;
  return false;
}

/** Takes every step, in tasks too short to hold up the page. Returns the way to stop. */
export function inSlices(step: () => boolean, afterSlice?: () => void): () => void {
  let timer = setTimeout(function next() {
    if (runSlice(step)) timer = setTimeout(next);
    afterSlice?.();
  });
  return () => clearTimeout(timer);
}
