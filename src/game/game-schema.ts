import * as v from 'valibot';
import { MOVE_KINDS } from './move-kinds';
import { STRATEGIES } from './strategy';

// The one list of a game's fields: the types, the analysis file, links, bundles and stored work all follow it.
// Make a new field `v.optional`, because the games that are already stored lack it.

const seconds = v.pipe(v.number(), v.finite());
const nameOrNull = v.nullish(v.string(), null);
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** A researcher's own columns, by heading, as text. */
const ownColumns = v.record(v.string(), v.string());
export const strategiesSchema = v.pipe(
  v.array(v.picklist(STRATEGIES)),
  v.transform((strategies) => [...new Set(strategies)]),
);

/** A box in the upright picture, in fractions of its width and height. */
export const markSchema = v.object({ x: fraction, y: fraction, width: fraction, height: fraction });

export const playerSchema = v.object({
  name: v.string(),
  startRole: nameOrNull,
  endRole: nameOrNull,
  /** A player's name. */
  votedFor: nameOrNull,
  /** Names that they had before a rename or a merge, which the text may still use. */
  aliases: v.optional(v.array(v.string())),
  /** Where they sit before a fixed camera. */
  mark: v.optional(markSchema),
});

export const moveSchema = v.object({
  kind: v.picklist(MOVE_KINDS),
  /** Its target, or both players of a swap. None for a claim, or for a target that cannot be told. */
  players: v.array(v.string()),
  /** What a claim claims. */
  role: nameOrNull,
});

export const utteranceSchema = v.object({
  /** Unique in its game. It survives edits, so that two labellings can be compared. */
  id: v.string(),
  speaker: nameOrNull,
  /** Seconds on the transcript's own clock, as the file gives them. */
  start: v.nullish(seconds, null),
  end: v.nullish(seconds, null),
  text: v.string(),
  /** A person's labels: empty for No Strategy, null when nobody has labelled it. */
  labels: v.nullish(strategiesSchema, null),
  /** The labels are a prediction that a person took over as it was. */
  accepted: v.optional(v.boolean()),
  /** A person's moves, which count in place of the model's. Empty for none; unset when nobody has corrected them. */
  givenMoves: v.optional(v.array(moveSchema)),
  /** The clock restarts here, although after an edit the times no longer show it. */
  beginsPart: v.optional(v.boolean()),
  /** The text is a speech model's, and no person has corrected it. */
  recognised: v.optional(v.boolean()),
  /** Those of its recognised words that the model was unsure of. */
  doubtful: v.optional(v.array(v.string())),
  /** Whom it sounds like: a player's name or alias. A `speaker` who is somebody else was chosen by a person. */
  voice: v.optional(v.string()),
  /** The id of the long turn that this sentence was split from. */
  turn: v.optional(v.string()),
  columns: v.optional(ownColumns),
});

export const originSchema = v.object({
  source: v.picklist(['Youtube', 'Ego4D']),
  /** `YT_ID` or `EG_ID`. */
  recordingId: v.string(),
  gameId: v.string(),
  videoName: v.optional(v.string()),
  startTime: v.optional(v.string()),
  endTime: v.optional(v.string()),
});

export const hearingSchema = v.object({
  /** The speech model's id. */
  model: v.string(),
  /** How many play, and what they are called, if the user said. */
  speakers: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  names: v.optional(v.pipe(v.array(v.string()), v.maxLength(100))),
  /** The transcription has begun, and has not reached the recording's end. */
  unfinished: v.optional(v.boolean()),
  /** Seconds into the recording, where the narrator of the night has finished. */
  dayBegins: v.optional(seconds),
});

export const eveningSchema = v.object({
  title: v.string(),
  /** Seconds on the evening's clock at which this game's begins. */
  start: seconds,
  /** Names the whole evening in the storage of the browser that cut it. */
  key: v.optional(v.string()),
});

export const gameSchema = v.object({
  title: v.string(),
  /** Those who vote and can be voted for. Other speakers, such as a narrator, are left out. */
  players: v.array(playerSchema),
  /** In the order they were said. */
  utterances: v.array(utteranceSchema),
  /** Seconds to add to each part's clock to reach the video's; null for no video. See `layOutClock`. */
  videoOffsets: v.optional(v.array(v.nullable(seconds))),
  /** `estimated`: the file stamps only some lines. `time-of-day`: counted from the first line. */
  clock: v.optional(v.picklist(['estimated', 'time-of-day'])),
  origin: v.optional(originSchema),
  /** The players are listed as they sit, each with the next on their left. Unset: only in YouTube dataset games. */
  seated: v.optional(v.boolean()),
  /** Written and acted, not recorded. */
  staged: v.optional(v.boolean()),
  /** A speech model gave it its lines, or their speakers. */
  hearing: v.optional(hearingSchema),
  /** The longer transcript that it was cut from. */
  evening: v.optional(eveningSchema),
  /** Its tags: columns that hold one value for the whole game, and those given in the page. */
  columns: v.optional(ownColumns),
});
