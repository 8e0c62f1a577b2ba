import { asColumns } from '../game/columns';
import type { Game, Utterance } from '../game/game';
import { namesInMoves, playerFinder, retargeted } from '../game/given-moves';
import { byName, byVoice } from '../game/voices';

const same = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

const withoutBlanks = (columns: object): unknown =>
  asColumns(Object.entries(columns).filter(([, value]) => value !== undefined)).columns;

function mergeFields<Row extends object>(base: Row | undefined, ours: Row, theirs: Row): Row {
  if (!base || theirs === base || theirs === ours) return ours;
  if (ours === base) return theirs;
  const fields = Object.keys({ ...base, ...ours }) as (keyof Row)[];
  const changed = fields.filter((field) => !same(ours[field], base[field]));
  const valueOf = (field: keyof Row): unknown =>
    // Each own column is a field to itself.
    field === 'columns' && !same(base[field], theirs[field])
      ? withoutBlanks(mergeFields(base[field] ?? {}, ours[field] ?? {}, theirs[field] ?? {}))
      : ours[field];
  return { ...theirs, ...Object.fromEntries(changed.map((field) => [field, valueOf(field)])) };
}

/** Rows keep our order. One that they added follows the row that it follows in their list. */
function mergeRows<Row extends object>(
  lists: [base: Row[], ours: Row[], theirs: Row[]],
  key: keyof Row,
): Row[] {
  const [base, ours, theirs] = lists.map((rows) => new Map(rows.map((row) => [row[key], row])));
  const addedFirst: Row[] = [];
  const addedAfter = new Map<unknown, Row[]>();
  let added = addedFirst;
  for (const row of lists[2]) {
    if (ours?.has(row[key])) addedAfter.set(row[key], (added = []));
    else if (!base?.has(row[key])) added.push(row);
  }
  const kept = lists[1].flatMap((row) => {
    const [old, other] = [base?.get(row[key]), theirs?.get(row[key])];
    if (other) return [mergeFields(old, row, other), ...(addedAfter.get(row[key]) ?? [])];
    return same(old, row) ? [] : [row];
  });
  return [...addedFirst, ...kept];
}

/** A guessed speaker is nobody's work, even where a person asked for the guess, so a newer guess replaces it. */
function mergeLines(base: Game, ours: Game, theirs: Game): Utterance[] {
  const lists: Parameters<typeof mergeRows<Utterance>>[0] = [byVoice(base), byVoice(ours), byVoice(theirs)];
  const guesses = new Map(
    lists[2].map(({ id, speaker, voice }) => [id, speaker === voice ? voice : undefined]),
  );
  return mergeRows(lists, 'id').map((line) => {
    const voice = line.speaker === line.voice ? guesses.get(line.id) : undefined;
    return voice && voice !== line.voice ? { ...line, voice, speaker: voice } : line;
  });
}

/** Moves follow a rename by either side. A player whom ours name is our work, and so outlasts their deleting. */
function withTargets(merged: Game, ours: Game): Game {
  const [named, find] = [namesInMoves(merged.utterances), playerFinder(merged.players)];
  const kept = ours.players.filter(({ name }) => named.has(name) && find(name) === undefined);
  const players = [...merged.players, ...kept];
  return retargeted({ ...merged, players }, playerFinder(players));
}

/** Both sets of changes to `base`, field by field. Where both changed one field, or they deleted our work, ours wins. */
export function mergeGames(base: Game, ours: Game, theirs: Game): Game {
  if (ours === base || theirs === base) return ours === base ? theirs : ours;
  const rest = (game: Game): Game => ({ ...game, players: [], utterances: [] });
  const merged = {
    ...mergeFields(rest(base), rest(ours), rest(theirs)),
    // Only machines write it, even within a person's step.
    ...(theirs.hearing && { hearing: theirs.hearing }),
    players: mergeRows([base.players, ours.players, theirs.players], 'name'),
    utterances: mergeLines(base, ours, theirs),
  };
  return withTargets({ ...merged, utterances: byName(merged) }, ours);
}
