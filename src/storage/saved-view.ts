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

const PLACE_KEY = 'werewolf-lens:place:1';
const TALK_STEP = v.object({
  section: v.string(),
  part: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The tour waits there, while the game is shown line by line. */
  byLine: v.boolean(),
});
const PLACE = v.object({
  /** The stored game that it is a place in. */
  shown: v.string(),
  time: v.optional(v.number()),
  utterance: v.optional(v.string()),
  presenting: v.boolean(),
  step: v.nullable(TALK_STEP),
});

export type TalkStep = v.InferOutput<typeof TALK_STEP>;
export type SavedPlace = v.InferOutput<typeof PLACE>;

/** It is this tab's alone: a reload goes on where it was, and a new visit begins at the start. */
export function loadPlace(): SavedPlace | undefined {
  const { success, output } = v.safeParse(PLACE, sessionItems.readJson(PLACE_KEY));
  return success ? output : undefined;
}

export function savePlace(place: SavedPlace): void {
  sessionItems.write(PLACE_KEY, JSON.stringify(place));
}
