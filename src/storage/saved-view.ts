import * as v from 'valibot';
import { MODES } from '../game/analysis';
import { STRATEGIES } from '../game/strategy';
import { localItems, sessionItems } from './web-storage';

export const VIEW_KEY = 'werewolf-lens:view:1';

const threshold = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const choicesSchema = v.object({
  mode: v.fallback(v.picklist(MODES), 'context'),
  /** Thresholds, under their mode and the model or head that they were set for. The first release gave only the mode. */
  moved: v.fallback(v.record(v.string(), v.record(v.picklist(STRATEGIES), threshold)), {}),
  /** For a received game: the models that its sender used, by identity. */
  madeWith: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
});
const VIEW = v.object({
  /** The stored game that was shown. */
  shown: v.nullable(v.string()),
  ...choicesSchema.entries,
});

export type Choices = v.InferOutput<typeof choicesSchema>;
export type SavedView = v.InferOutput<typeof VIEW>;

/** This tab's own view comes first, so that a reload does not bring up another tab's game. */
const AREAS = [sessionItems, localItems];

export function loadView(): SavedView | undefined {
  return AREAS.map((area) => v.safeParse(VIEW, area.readJson(VIEW_KEY))).find((view) => view.success)?.output;
}

export function saveView(view: SavedView): void {
  for (const area of AREAS) area.write(VIEW_KEY, JSON.stringify(view));
}
