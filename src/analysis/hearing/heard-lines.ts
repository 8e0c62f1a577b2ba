import { greatest } from 'd3';
import { inTimeOrder } from '../../formats/transcripts/draft';
import { toHundredth } from '../../game/clock';
import type { Game, Utterance } from '../../game/game';
import { byVoice, speakerIsGuessed } from '../../game/voices';
import {
  DOUBTFUL_BELOW,
  overlapOf,
  textOf,
  type Passage,
  type Sentence,
  type Span,
} from '../../speech/passage';
import type { Version } from '../history';

const spanOf = ({ start, end }: Utterance): Span => ({ start: start ?? 0, end: end ?? start ?? 0 });

function lineOf(sentence: Sentence): Utterance {
  const [start, end] = [toHundredth(sentence.start), toHundredth(sentence.end)];
  const doubtful = sentence.words.flatMap(({ text, confidence }) =>
    confidence < DOUBTFUL_BELOW ? [text] : [],
  );
  const marks = { recognised: true, ...(doubtful.length > 0 && { doubtful }) };
  return { id: `at${start}`, speaker: null, start, end, text: textOf(sentence), labels: null, ...marks };
}

/** The lines that a person has written, changed or deleted. Naming a voice changes none. */
function personsLines({ game, unedited }: Version): Utterance[] {
  const isGuessed = speakerIsGuessed(game);
  const gist = ({ speaker, start, end, text }: Utterance): string =>
    JSON.stringify([speaker, start, end, text]);
  const asHeard = new Map(byVoice(unedited).map((line) => [line.id, gist(line)]));
  const kept = new Set(game.utterances.map(({ id }) => id));
  const changed = new Set(
    byVoice(game)
      .filter((line) => asHeard.get(line.id) !== gist(line))
      .map(({ id }) => id),
  );
  const isTouched = (line: Utterance): boolean =>
    changed.has(line.id) ||
    !line.recognised ||
    Boolean(line.labels ?? line.givenMoves) ||
    (line.voice !== undefined && !isGuessed(line));
  return [
    ...game.utterances.filter(isTouched),
    ...unedited.utterances.filter(({ id }) => changed.has(id) || !kept.has(id)),
  ];
}

/** The game with these passages' sentences as its lines for that time. Where a person has worked, theirs stay. */
export function withPassages(version: Version, passages: readonly Passage[]): Game {
  const { game } = version;
  const [from = 0, to = 0] = [passages[0]?.start, passages.at(-1)?.end].map((time) => toHundredth(time ?? 0));
  const persons = personsLines(version);
  const taken = persons.map(spanOf);
  const isFree = (sentence: Span): boolean =>
    taken.every(
      (span) =>
        overlapOf(span, sentence) <= Math.min(span.end - span.start, sentence.end - sentence.start) / 2,
    );
  const ids = new Set(persons.map(({ id }) => id));
  const replaced = game.utterances.filter(
    ({ id, start }) => !ids.has(id) && start !== null && from <= start && start < to,
  );
  const isReplaced = new Set(replaced);
  const kept = game.utterances.filter((line) => !isReplaced.has(line));
  for (const { id } of kept) ids.add(id);
  const added = passages
    .flatMap(({ sentences }) => sentences.filter(isFree).map(lineOf))
    .flatMap((line) => {
      if (ids.size === ids.add(line.id).size) return [];
      const shared = (old: Utterance): number => overlapOf(spanOf(old), spanOf(line));
      const { speaker = null, voice } = greatest(replaced.filter(shared), shared) ?? {};
      return [{ ...line, speaker, ...(voice && { voice }) }];
    });
  return { ...game, utterances: inTimeOrder([...kept, ...added]) };
}
