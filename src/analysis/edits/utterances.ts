import { layOutClock, toHundredth } from '../../game/clock';
import { joinedColumns, sharedColumns } from '../../game/columns';
import { LensError } from '../../game/errors';
import type { Game, Utterance } from '../../game/game';
import { withoutSelfTargets } from '../../game/given-moves';
import { inPaperOrder } from './labels';
import { changeUtterance, indexOfId } from './lookup';
import { joinMoves, splitMoves } from './moves';
import { keepingOffsets } from './parts';
import { setSpeaker } from './players';

export type Wording = Pick<Utterance, 'speaker' | 'start' | 'end' | 'text'>;

/** A pause before the next utterance is not speech: a split time is never guessed at a slower rate than this. */
const SLOWEST_CHARACTERS_PER_SECOND = 8;

/** Built on a neighbour's id, so that it cannot name another line in another labelling of the game. */
function unusedId({ utterances }: Game, stem: string): string {
  const used = new Set(utterances.map(({ id }) => id));
  let count = 1;
  while (used.has(`${stem}${count}`)) count++;
  return `${stem}${count}`;
}

function checkTimes({ start, end }: Pick<Utterance, 'start' | 'end'>): void {
  if ([start, end].some((time) => time !== null && !(Number.isFinite(time) && time >= 0))) {
    throw new LensError('A time must be zero or more seconds.');
  }
  if (start !== null && end !== null && end < start) throw new LensError('The end is before the start.');
}

function spliced(game: Game, index: number, count: number, ...added: Utterance[]): Game {
  return keepingOffsets(game, { ...game, utterances: game.utterances.toSpliced(index, count, ...added) });
}

/** Changes the fields that are given. The id, the labels and the place in the order stay. */
export function reword(game: Game, id: string, { speaker, ...change }: Partial<Wording>): Game {
  const text = change.text?.trim();
  if (text === '') throw new LensError('An utterance needs some text. To take it out, delete it.');
  const changed = changeUtterance(game, id, (old) => {
    if ('start' in change || 'end' in change) checkTimes({ ...old, ...change });
    const isTyped = old.recognised && text !== undefined && text !== old.text;
    return {
      ...change,
      text: text ?? old.text,
      ...(isTyped && { recognised: undefined, doubtful: undefined }),
    };
  });
  return keepingOffsets(game, speaker === undefined ? changed : setSpeaker(changed, id, speaker));
}

/** Puts a new, unlabelled utterance at `index`, with the own columns that its neighbours agree on. */
export function insertUtterance(game: Game, index: number, wording: Wording): Game {
  const id = unusedId(game, `${game.utterances[index - 1]?.id ?? ''}+`);
  const blank = { id, speaker: null, start: null, end: null, text: '', labels: null };
  const neighbours = [index - 1, index].map((place) => game.utterances[place] ?? {});
  return reword(spliced(game, index, 0, { ...blank, ...sharedColumns(neighbours) }), id, wording);
}

export function deleteUtterance(game: Game, id: string): Game {
  const index = indexOfId(game, id);
  if (index < 0) return game;
  if (game.utterances.length === 1) throw new LensError('A game needs at least one utterance.');
  return spliced(game, index, 1);
}

export function timeOfCharacter(
  { start, end, text }: Utterance,
  next: Utterance | undefined,
  at: number,
): number | null {
  if (start === null) return null;
  const latest = Math.min(next?.start ?? Infinity, start + text.length / SLOWEST_CHARACTERS_PER_SECOND);
  const ends = end ?? latest;
  // Never past the next utterance, which would break the order of overlapping speech.
  const time = Math.min(start + ((ends - start) * at) / text.length, next?.start ?? Infinity);
  return Math.max(start, Math.min(ends, toHundredth(time)));
}

/** The first half keeps the id and the labels. The second is unlabelled, and its start is estimated. */
export function splitUtterance(game: Game, id: string, at: number): Game {
  const index = indexOfId(game, id);
  const whole = game.utterances[index];
  if (!whole) return game;
  const [before, after] = [whole.text.slice(0, at).trim(), whole.text.slice(at).trim()];
  if (!before || !after) throw new LensError('Put the cursor inside the text, where the second part begins.');
  const time = timeOfCharacter(whole, game.utterances[index + 1], at);
  const [firstMoves, secondMoves] = splitMoves(whole, before, after);
  const first = { ...whole, ...firstMoves, text: before, end: whole.end === null ? null : time };
  const unlabelled = { ...whole, ...secondMoves, labels: null, accepted: undefined };
  const second = { ...unlabelled, id: unusedId(game, `${id}.`), text: after, start: time };
  return spliced(game, index, 1, first, second);
}

/** The joined utterance has the first one's id, and the text, labels, moves and own columns of both. Labels are accepted, if either's were. */
export function joinWithNext(game: Game, id: string): Game {
  const index = indexOfId(game, id);
  const [first, second] = [game.utterances[index], game.utterances[index + 1]];
  if (!first) return game;
  if (!second) throw new LensError('This is the last utterance: there is no next one to join.');
  if (first.speaker !== null && second.speaker !== null && first.speaker !== second.speaker) {
    throw new LensError(
      `The next utterance is ${second.speaker}'s, not ${first.speaker}'s. Give both the same speaker to join them.`,
    );
  }
  if (layOutClock(game).parts.some(({ firstUtterance }) => firstUtterance === index + 1)) {
    throw new LensError('The clock restarts at the next utterance, so the two cannot be joined.');
  }
  const joined: Utterance = {
    ...first,
    speaker: first.speaker ?? second.speaker,
    start: first.start ?? second.start,
    end: second.end === null ? null : Math.max(first.end ?? first.start ?? 0, second.end),
    text: `${first.text} ${second.text}`.trim(),
    labels:
      (first.labels ?? second.labels) && inPaperOrder([...(first.labels ?? []), ...(second.labels ?? [])]),
    accepted: first.accepted || second.accepted,
    ...joinMoves(first, second),
    ...joinedColumns([first, second]),
    ...(second.recognised && {
      recognised: true,
      doubtful: [first, second].flatMap(({ doubtful = [] }) => doubtful),
    }),
  };
  return withoutSelfTargets(spliced(game, index, 2, joined));
}
