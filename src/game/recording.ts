import * as v from 'valibot';

/** What a game remembers of its recording. A user's file is never stored. */
export const recordingNoteSchema = v.object({
  name: v.string(),
  /** Of its content, whatever it is called. Null until it has been opened, and in work of the first release. */
  id: v.nullable(v.string()),
  origin: v.variant('kind', [
    v.object({ kind: v.literal('file') }),
    v.object({ kind: v.literal('address'), address: v.string() }),
    v.object({ kind: v.literal('bundle'), name: v.string() }),
    /** `take` names the sound in the browser's storage. */
    v.object({ kind: v.literal('microphone'), take: v.string() }),
  ]),
});

export type RecordingNote = v.InferOutput<typeof recordingNoteSchema>;
export type RecordingOrigin = RecordingNote['origin'];

/** By content where both have been opened, or else by address or name. */
export function isSameRecording(one: RecordingNote | null, other: RecordingNote | null): boolean {
  if (!one || !other) return one === other;
  if (one.id && other.id) return one.id === other.id;
  const [here, there] = [one.origin, other.origin];
  if (here.kind === 'address' && there.kind === 'address') return here.address === there.address;
  return one.name === other.name;
}

/** The sample game with its results, which the build computes. */
export const SAMPLE_ADDRESS = 'sample/analysed.json';

/** The site's own video of the sample game, before it is opened. */
export const SAMPLE_RECORDING = {
  name: 'sample.mp4',
  id: null,
  origin: { kind: 'address', address: 'sample/alibi.mp4' },
} as const satisfies RecordingNote;

/** That of the first release's sample, which links and stored work still name. */
export const FIRST_SAMPLE_RECORDING = {
  ...SAMPLE_RECORDING,
  origin: { kind: 'address', address: 'sample/game.mp4' },
} as const satisfies RecordingNote;
