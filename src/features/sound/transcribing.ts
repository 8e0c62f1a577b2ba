import { extent } from 'd3';
import { hearingBridge } from '../../analysis/hearing/hearing-client';
import { withPassages } from '../../analysis/hearing/heard-lines';
import { withSorting, type Sorting } from '../../analysis/hearing/speakers';
import { layOutClock } from '../../game/clock';
import type { Game, Hearing } from '../../game/game';
import { LensError } from '../../game/errors';
import { withHearing } from '../../game/voices';
import type { Job, OpenGame } from '../../session';
import type { Passage, Sentence } from '../../speech/passage';
import { hearRecording } from './hear';
import type { Ears, Wishes } from './ears.svelte';

/** A game that was cut from an evening must not take another game's voices, or its night. */
function inOwnStretch(sentences: Sentence[], game: Game): Sentence[] {
  if (!game.evening) return sentences;
  const [from = 0, to = Infinity] = extent(layOutClock(game).moments, ({ videoTime }) => videoTime);
  return sentences.filter(({ start, end }) => end >= from && start <= to + 1);
}

function sortingOf(ears: Ears, open: OpenGame, game: Game): Promise<Sorting> {
  const sentences = inOwnStretch(ears.heard.sentencesOf(open), game);
  const live = open.attached?.origin.kind === 'microphone';
  return hearingBridge.call<Sorting>((work) => work.sortByVoice(game, sentences, { live }));
}

/** On a second run the lines keep their speakers until all is heard: sorting a part would scramble the names. */
function isHalfRedone(ears: Ears, open: OpenGame): boolean {
  const reached = ears.heard.passagesOf(open).at(-1)?.end ?? 0;
  const { hearing, utterances } = open.game;
  return (
    Boolean(hearing?.unfinished) && utterances.some(({ start, voice }) => voice && (start ?? 0) > reached)
  );
}

export function noteHearing(open: OpenGame, change: Partial<Hearing>): void {
  open.edit((game) => withHearing(game, change), 'machine');
}

/** Lines and their speakers enter together. The game is read twice, since a person may edit while voices are sorted. */
export async function addLines(
  ears: Ears,
  open: OpenGame,
  passages: readonly Passage[],
  { signal }: Job,
): Promise<void> {
  const draft = withPassages(open, passages);
  const isSilent = passages.every(({ sentences }) => sentences.length === 0);
  if (isSilent && draft.utterances.length === open.game.utterances.length) return;
  if (isHalfRedone(ears, open)) return open.edit(() => draft, 'machine');
  const sorting = await sortingOf(ears, open, draft);
  signal.throwIfAborted();
  open.edit(() => withSorting(withPassages(open, passages), sorting), 'machine');
}

export async function transcribe(ears: Ears, open: OpenGame, wishes: Wishes, job: Job): Promise<string> {
  // On a resume, the game knows best: the number of players may have been changed meanwhile.
  const { speakers, names } = open.game.hearing?.unfinished ? open.game.hearing : wishes;
  const { id: model } = await (await ears.model.client()).manifest();
  noteHearing(open, { model, speakers, names, unfinished: true });
  const onPassages = (passages: readonly Passage[]): Promise<void> => addLines(ears, open, passages, job);
  const warning = await hearRecording(ears, open, { names: names ?? [], onPassages }, job);
  noteHearing(open, { unfinished: undefined });
  await sortAgain(ears, open, job);
  if (open.game.utterances.length === 0)
    throw new LensError(`No speech was heard in ${open.attached?.name}.`);
  return warning ?? '';
}

/** Returns how many lines changed their speaker. */
export async function sortAgain(ears: Ears, open: OpenGame, { signal }: Job): Promise<number> {
  if (isHalfRedone(ears, open)) return 0;
  const sorting = await sortingOf(ears, open, open.game);
  signal.throwIfAborted();
  const before = open.game.utterances;
  open.edit((game) => withSorting(game, sorting), 'machine');
  return open.game.utterances.filter(({ speaker }, index) => speaker !== before[index]?.speaker).length;
}
