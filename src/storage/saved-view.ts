import * as v from 'valibot';
import { MODES } from '../game/analysis';
import { STRATEGIES } from '../game/strategy';

export const VIEW_KEY = 'werewolf-lens:view:1';

const threshold = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const VIEW = v.object({
  /** The stored game that was shown. */
  shown: v.nullable(v.string()),
  mode: v.fallback(v.picklist(MODES), 'context'),
  moved: v.fallback(v.record(v.picklist(MODES), v.record(v.picklist(STRATEGIES), threshold)), {}),
});

export type SavedView = v.InferOutput<typeof VIEW>;

/** This tab's own view comes first, so that a reload does not bring up another tab's game. */
const AREAS = ['sessionStorage', 'localStorage'] as const;

export function loadView(): SavedView | undefined {
  for (const area of AREAS) {
    try {
      return v.parse(VIEW, JSON.parse(globalThis[area].getItem(VIEW_KEY) ?? ''));
    } catch {
      // Absent, damaged or not allowed: the page starts as it does on a first visit.
    }
  }
  return undefined;
}

export function saveView(view: SavedView): void {
  for (const area of AREAS) {
    try {
      globalThis[area].setItem(VIEW_KEY, JSON.stringify(view));
    } catch {
      // The view lasts for this visit.
    }
  }
}
