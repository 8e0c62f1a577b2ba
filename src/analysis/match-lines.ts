import type { Utterance } from '../game/game';
import { plainWords } from './plain-words';

const wordingOf = ({ text }: Utterance): string => plainWords(text).join(' ');

export const sameWording = (one: Utterance, other: Utterance): boolean => wordingOf(one) === wordingOf(other);

/** Null for a wording that occurs more than once. */
function placesOf(wordings: readonly string[]): Map<string, number | null> {
  const places = new Map<string, number | null>();
  wordings.forEach((wording, place) => places.set(wording, places.has(wording) ? null : place));
  return places;
}

/**
 * For each of `lines`, its place among the lines of another file of the same game, if it has one.
 * Ids alone would not do: a file without them is numbered from 1, so an added line shifts all later ones.
 */
export function matchLines(lines: readonly Utterance[], known: readonly Utterance[]): (number | undefined)[] {
  const [ours, theirs] = [lines.map(wordingOf), known.map(wordingOf)];
  const [ourPlaces, theirPlaces] = [placesOf(ours), placesOf(theirs)];
  const matches = ours.map((wording) =>
    ourPlaces.get(wording) === null ? undefined : (theirPlaces.get(wording) ?? undefined),
  );
  const taken = new Set(matches);
  const match = (line: number, place: number | undefined): void => {
    if (place === undefined || matches[line] !== undefined || taken.has(place)) return;
    matches[line] = place;
    taken.add(place);
  };

  // A repeated line, such as "Yeah.", goes with its neighbour.
  const extend = (line: number, step: 1 | -1): void => {
    const neighbour = line === 0 && step === 1 ? -1 : matches[line - step];
    if (neighbour !== undefined && ours[line] === theirs[neighbour + step]) match(line, neighbour + step);
  };
  for (let line = 0; line < lines.length; line++) extend(line, 1);
  for (let line = lines.length - 1; line >= 0; line--) extend(line, -1);

  // A reworded line goes by its id, where the two files are numbered in step.
  const byId = new Map(known.map(({ id }, place) => [id, place]));
  const placesById = lines.map(({ id }) => byId.get(id));
  let anchor = matches.findIndex((place) => place !== undefined);
  placesById.forEach((place, line) => {
    if (matches[line] !== undefined) anchor = line;
    else if (anchor >= 0 && matches[anchor] === placesById[anchor]) match(line, place);
  });
  return matches;
}
