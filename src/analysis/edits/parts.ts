import { layOutClock } from '../../game/clock';
import type { Game } from '../../game/game';

/**
 * Parts are guessed from the times, and offsets listed by part, so an edit can hand a line another's offset.
 * This gives `after` the parts and offsets that leave each line with the offset that it had in `before`.
 */
export function keepingOffsets(before: Game, after: Game): Game {
  if (after === before) return after;
  const old = layOutClock(before);
  const offsetOf = new Map<string, number | null>();
  for (const [index, { id, start }] of before.utterances.entries()) {
    const part = old.parts[old.moments[index]?.part ?? 0];
    if (part && start !== null) offsetOf.set(id, part.videoOffset);
  }

  const unmarked = after.utterances.map((one) => (one.beginsPart ? { ...one, beginsPart: undefined } : one));
  const guessed = layOutClock({ utterances: unmarked }).moments;
  let previous: { part?: number; offset: number | null } | undefined;
  const utterances = unmarked.map((one, index) => {
    const [part, offset] = [guessed[index]?.part, offsetOf.get(one.id)];
    if (offset === undefined || one.start === null) return one;
    // A part without an offset may come of a mistyped time, and so is free to go when that is mended.
    const isLost = previous && previous.part === part && previous.offset !== offset && offset !== null;
    previous = { part, offset };
    if (!isLost) return one;
    return after.utterances[index]?.beginsPart ? after.utterances[index] : { ...one, beginsPart: true };
  });

  const { parts } = layOutClock({ utterances });
  let inherited = old.parts[0]?.videoOffset ?? null;
  const videoOffsets = parts.map(({ firstUtterance }, place) => {
    const lines = utterances.slice(firstUtterance, parts[place + 1]?.firstUtterance);
    const known = lines.find(({ id, start }) => start !== null && offsetOf.has(id));
    return (inherited = known ? (offsetOf.get(known.id) ?? null) : inherited);
  });
  const isDefault = parts.every(({ videoOffset }, place) => videoOffset === videoOffsets[place]);
  return { ...after, utterances, ...((before.videoOffsets || !isDefault) && { videoOffsets }) };
}
