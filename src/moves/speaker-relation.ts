const [SAME_SPEAKER, OTHER_SPEAKER, UNKNOWN_SPEAKER] = [0, 1, 2];
export const SPEAKER_RELATIONS = 3;

/** All that a network is told of who said an earlier line. */
export function speakerRelation<Speaker>(current: Speaker | null, earlier: Speaker | null): number {
  if (current === null || earlier === null) return UNKNOWN_SPEAKER;
  return current === earlier ? SAME_SPEAKER : OTHER_SPEAKER;
}
