import * as v from 'valibot';
import { probabilitySchema } from '../game/analysis-schema';
import { MOVE_KINDS } from '../game/moves';
import { manifestEntries, modelFileSchema } from '../runtime/manifest';

const size = v.pipe(v.number(), v.integer(), v.minValue(1));

export const moveManifestSchema = v.object({
  kind: v.literal('moves', 'this is not a move model'),
  ...manifestEntries,
  /** `tap` is added to the end of the encoder's file, and gives it one more output: its tokens' states. */
  files: v.object({ tap: modelFileSchema, words: modelFileSchema, table: modelFileSchema }),
  /** The text model whose tokens it reads. */
  encoder: v.object({ id: v.string(), sha256: v.string() }),
  stateSize: size,
  cellSize: size,
  /** How many lines back each step of the network looks. */
  reach: size,
  /** For how many lines a role stays tied to a player, how that fades a line, and what counts as a faint tie. */
  ties: v.object({ memory: size, fading: v.number(), faint: v.number() }),
  /** How many earlier lines a move can depend on. */
  contextLength: size,
  roles: v.array(v.string()),
  /** A pattern for each role's words, and then one for the speaker's own. */
  keyWords: v.array(v.string()),
  thresholds: v.object(v.entriesFromList(MOVE_KINDS, probabilitySchema)),
  /** A less likely move is not even doubtful. */
  floor: probabilitySchema,
  /** F1, by split and then by kind. */
  scores: v.record(v.string(), v.record(v.string(), v.number())),
  /** A short game, and the network's outputs for its last line. */
  knownAnswer: v.object({
    players: v.array(v.string()),
    lines: v.array(v.object({ speaker: v.nullable(v.string()), text: v.string() })),
    chances: v.pipe(v.array(probabilitySchema), v.nonEmpty()),
    tolerance: v.number(),
  }),
});

export type MoveManifest = v.InferOutput<typeof moveManifestSchema>;
