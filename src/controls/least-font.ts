/** The smallest label, in pixels, that the view around an element allows. Present sets it, for a hall. */
export function leastFontIn(element: Element): number {
  return parseFloat(getComputedStyle(element).getPropertyValue('--least-label')) || 0;
}
