import { group } from 'd3';
import { escapeUTF8 } from 'entities/escape';
import type { SavedGame } from '../../game/analysis';
import { checkCount, LIMITS } from '../limits';
import { FormatError, quote, type Content, type Report } from '../reading';
import { gameOf, spokenDrafts, withUniqueIds } from './draft';
import { EARLY_LINE, readEarlyLine, writeEarlyLine } from './early-lines';
import { writeLabelList } from './labels';
import { spansOf, type Span } from './spans';
import { collapseSpaces, wordCount } from './speech';
import { draftsOfTiers, isSpeechTier, speakerOf, type Annotation, type Tier } from './tiers';
import { childrenNamed, lineFinder, parseXml, type XmlElement } from './xml';

const TITLE_PROPERTY = 'werewolf-lens-title';
const UNKNOWN_SPEAKER = 'default';

interface Slot {
  time: number | null;
  rank: number;
}

function annotationsIn(tier: XmlElement): XmlElement[] {
  return childrenNamed(tier, 'ANNOTATION').flatMap(({ children }) => children);
}

function readTiers(root: XmlElement, source: string): { element: XmlElement; tier: Tier }[] {
  const slots = new Map(
    childrenNamed(childrenNamed(root, 'TIME_ORDER')[0], 'TIME_SLOT').map(
      ({ attributes }, rank): [unknown, Slot] => {
        const time = Number(attributes.TIME_VALUE || NaN) / 1000;
        return [attributes.TIME_SLOT_ID, { time: Number.isFinite(time) ? time : null, rank }];
      },
    ),
  );
  const elements = childrenNamed(root, 'TIER');
  checkCount(elements.length, LIMITS.tiers, 'tier');
  const byId = new Map(elements.flatMap(annotationsIn).map((one) => [one.attributes.ANNOTATION_ID, one]));
  const lineAt = lineFinder(source);
  const annotationOf = (element: XmlElement): Annotation => {
    const line = lineAt(element.offset);
    let aligned: XmlElement | undefined = element;
    for (let depth = 0; aligned?.attributes.ANNOTATION_REF && depth < 20; depth++)
      aligned = byId.get(aligned.attributes.ANNOTATION_REF);
    const [from, to] = [aligned?.attributes.TIME_SLOT_REF1, aligned?.attributes.TIME_SLOT_REF2].map((id) =>
      slots.get(id),
    );
    const text = childrenNamed(element, 'ANNOTATION_VALUE')[0]?.text ?? '';
    if (!from || !to)
      throw new FormatError(
        `The annotation ${quote(text)} refers to a time slot or a parent that the file lacks.`,
        line,
      );
    return { line, start: from.time, end: to.time, rank: from.rank, text };
  };
  return elements.map((element) => {
    const { TIER_ID: name = '', PARTICIPANT: participant } = element.attributes;
    return {
      element,
      tier: {
        name,
        participant: participant?.trim() || null,
        annotations: annotationsIn(element).map(annotationOf),
      },
    };
  });
}

function wordsIn({ annotations }: Tier): number {
  return annotations.reduce((sum, { text }) => sum + wordCount(text), 0);
}

/** Speech is on the top tiers, unless one of them only numbers or marks the stretches that a child transcribes. */
function markSpeech(root: XmlElement, tiers: { element: XmlElement; tier: Tier }[]): void {
  const types = childrenNamed(root, 'LINGUISTIC_TYPE').map(({ attributes }) => attributes);
  const coded = new Set(
    types.filter((type) => type.CONTROLLED_VOCABULARY_REF).map((type) => type.LINGUISTIC_TYPE_ID),
  );
  const isCoded = ({ attributes }: XmlElement): boolean => coded.has(attributes.LINGUISTIC_TYPE_REF);
  for (const { element, tier } of tiers)
    if (element.attributes.PARENT_REF || isCoded(element)) tier.isSpeech = false;
  for (const { element: top, tier: parent } of tiers) {
    if (top.attributes.PARENT_REF) continue;
    const children = tiers.filter(({ element }) => element.attributes.PARENT_REF === parent.name);
    for (const { tier } of children) tier.participant ??= speakerOf(parent);
    if (!parent.annotations.every(({ text }) => /^(?:\S*\d\S*)?$/.test(text.trim()))) continue;
    const transcript = children.find(
      ({ element, tier }) =>
        !isCoded(element) && wordsIn(tier) > 0 && isSpeechTier({ ...tier, isSpeech: undefined }),
    );
    if (transcript) [transcript.tier.isSpeech, parent.annotations] = [true, []];
  }
}

export function readElan(title: string, source: string, report: Report): Content {
  const root = parseXml(source);
  const [header] = childrenNamed(root, 'HEADER');
  const units = header?.attributes.TIME_UNITS ?? 'milliseconds';
  if (units !== 'milliseconds')
    throw new FormatError(
      `Its times are in ${quote(units)}. Save it again in ELAN, which writes milliseconds.`,
    );
  const found = readTiers(root, source);
  const tiers = found.map(({ tier }) => tier);
  const properties = (name: string): XmlElement[] =>
    childrenNamed(header, 'PROPERTY').filter(({ attributes }) => attributes.NAME === name);
  const [ownTitle] = properties(TITLE_PROPERTY);
  const lineAt = lineFinder(source);
  const early = properties(EARLY_LINE).map(({ text, offset }) => readEarlyLine(text, lineAt(offset)));
  markSpeech(root, found);
  const game = ownTitle
    ? gameOf(ownTitle.text, [...early, ...draftsOfTiers(asWritten(tiers), report)])
    : gameOf(title, spokenDrafts(draftsOfTiers(tiers, report), report));
  // Set where the media was synchronised to begin later than its own start.
  const origin = Number(childrenNamed(header, 'MEDIA_DESCRIPTOR')[0]?.attributes.TIME_ORIGIN) / 1000;
  return { format: 'ELAN', games: [origin ? { ...game, videoOffsets: [origin] } : game] };
}

/** Our own tiers need no guessing: ids go back on their utterances, and the model's labels are computed afresh. */
function asWritten(tiers: Tier[]): Tier[] {
  return tiers.flatMap((tier) => {
    if (/^(?:id|model|recognised)@/.test(tier.name)) return [];
    if (!tier.name.startsWith('speech@')) return [tier];
    const valuesOf = (kind: string): Map<number | undefined, string> => {
      const child = tiers.find(({ name }) => name === tier.name.replace('speech', kind));
      return new Map(child?.annotations.map(({ rank, text }) => [rank, text]));
    };
    const [ids, recognised] = [valuesOf('id'), valuesOf('recognised')];
    return [
      {
        ...tier,
        isSpeech: true,
        annotations: tier.annotations.map((one) => ({
          ...one,
          id: ids.get(one.rank),
          recognised: recognised.has(one.rank),
        })),
      },
    ];
  });
}

/** In milliseconds. Annotations on one tier may not overlap, so a speaker's lines that start together share a second. */
function withoutOverlaps(spans: Span[]): Span[] {
  const timed = spans.map((span) => ({
    ...span,
    start: Math.round(span.start * 1000),
    end: Math.round(span.end * 1000),
  }));
  for (let [first, next] = [0, 0]; first < timed.length; first = next) {
    const start = timed[first]?.start ?? 0;
    while (timed[next]?.start === start) next++;
    const tied = timed.slice(first, next);
    if (new Set(tied.map(({ utterance }) => utterance.speaker)).size === tied.length) continue;
    const step = Math.min((timed[next]?.start ?? Infinity) - start, 1000) / tied.length;
    tied.forEach((span, place) => (span.start = start + Math.floor(place * step)));
  }
  const latest = new Map<string | null, Span>();
  timed.forEach((span, index) => {
    const before = latest.get(span.utterance.speaker);
    span.start = Math.max(span.start, timed[index - 1]?.start ?? 0, (before?.start ?? -1) + 1);
    span.end = Math.max(span.end, span.start + 1);
    if (before) before.end = Math.min(before.end, span.start);
    latest.set(span.utterance.speaker, span);
  });
  return timed;
}

function escaped(text: string): string {
  return escapeUTF8(collapseSpaces(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'));
}

/** A tier of speech for each speaker, with child tiers for a person's labels, the model's, and the utterances' ids. */
export function writeElan(
  game: SavedGame,
  { videoName, date = new Date() }: { videoName?: string; date?: Date } = {},
): string {
  const { early, played } = spansOf(game);
  const spans = withoutOverlaps(played).map((span, index) => ({ ...span, number: index + 1 }));
  const slots = spans.flatMap(({ start, end, number }) => [
    { id: 2 * number - 1, time: start },
    { id: 2 * number, time: end },
  ]);
  let lastId = spans.length;
  const annotation = (kind: string, attributes: string, value: string): string =>
    `    <ANNOTATION><${kind} ${attributes}><ANNOTATION_VALUE>${escaped(value)}</ANNOTATION_VALUE></${kind}></ANNOTATION>`;

  const bySpeaker = group(spans, ({ utterance }) => utterance.speaker);
  // The unknown speaker is first to be named, because only the tier's name tells that it is nobody.
  const speakers = withUniqueIds(
    [...new Set([null, ...bySpeaker.keys()])].map((speaker) => ({
      speaker,
      id: escaped(speaker ?? UNKNOWN_SPEAKER),
    })),
  );
  const tiers = speakers.flatMap(({ speaker, id: name }) => {
    const own = bySpeaker.get(speaker);
    if (!own) return [];
    const participant = speaker === null ? '' : ` PARTICIPANT="${escaped(speaker)}"`;
    const child = (kind: string, valueOf: (span: Span) => string | null): string[] => [
      `  <TIER TIER_ID="${kind}@${name}" LINGUISTIC_TYPE_REF="coding" PARENT_REF="speech@${name}"${participant}>`,
      ...own.flatMap((span) => {
        const value = valueOf(span);
        return value === null
          ? []
          : annotation(
              'REF_ANNOTATION',
              `ANNOTATION_ID="a${++lastId}" ANNOTATION_REF="a${span.number}"`,
              value,
            );
      }),
      '  </TIER>',
    ];
    return [
      `  <TIER TIER_ID="speech@${name}" LINGUISTIC_TYPE_REF="speech"${participant}>`,
      ...own.map(({ number, utterance }) =>
        annotation(
          'ALIGNABLE_ANNOTATION',
          `ANNOTATION_ID="a${number}" TIME_SLOT_REF1="ts${2 * number - 1}" TIME_SLOT_REF2="ts${2 * number}"`,
          utterance.text,
        ),
      ),
      '  </TIER>',
      ...child('labels', ({ utterance: { labels } }) => labels && writeLabelList(labels)),
      ...child('model', ({ utterance }) =>
        utterance.strategies ? writeLabelList(utterance.strategies) : null,
      ),
      ...(own.some(({ utterance }) => utterance.recognised)
        ? child('recognised', ({ utterance }) => (utterance.recognised ? 'by a model' : null))
        : []),
      ...child('id', ({ utterance }) => utterance.id),
    ];
  });

  const media = videoName && escaped(videoName);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<ANNOTATION_DOCUMENT AUTHOR="" DATE="${date.toISOString()}" FORMAT="3.0" VERSION="3.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv3.0.xsd">`,
    '  <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds">',
    ...(media
      ? [
          `    <MEDIA_DESCRIPTOR MEDIA_URL="file:///${media}" RELATIVE_MEDIA_URL="./${media}" MIME_TYPE="video/mp4"/>`,
        ]
      : []),
    `    <PROPERTY NAME="${TITLE_PROPERTY}">${escaped(game.title)}</PROPERTY>`,
    ...early.map((span) => `    <PROPERTY NAME="${EARLY_LINE}">${escaped(writeEarlyLine(span))}</PROPERTY>`),
    `    <PROPERTY NAME="lastUsedAnnotationId">${lastId}</PROPERTY>`,
    '  </HEADER>',
    '  <TIME_ORDER>',
    ...slots
      .sort((first, second) => first.time - second.time)
      .map(({ id, time }) => `    <TIME_SLOT TIME_SLOT_ID="ts${id}" TIME_VALUE="${time}"/>`),
    '  </TIME_ORDER>',
    ...tiers,
    '  <LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="speech" TIME_ALIGNABLE="true" GRAPHIC_REFERENCES="false"/>',
    '  <LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="coding" TIME_ALIGNABLE="false" GRAPHIC_REFERENCES="false" CONSTRAINTS="Symbolic_Association"/>',
    '  <CONSTRAINT STEREOTYPE="Symbolic_Association" DESCRIPTION="One value for each utterance"/>',
    '</ANNOTATION_DOCUMENT>\n',
  ].join('\n');
}
